import './print.css';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/index.js';
import { Button } from '../ui/index.js';
import { msg } from './locales/index.js';

/** The square pixels that both A4 and Letter have, less what two columns waste at their breaks. */
const PAGE_AREA = 660 * 720;

addEventListener('beforeprint', () => {
  for (const sheet of document.querySelectorAll<HTMLElement>('.sheet'))
    sheet.style.setProperty('--fit', `${Math.min(1, Math.sqrt(PAGE_AREA / (sheet.offsetWidth * sheet.offsetHeight)))}`);
});

/** Prints the sheet that it is in, alone. The browser's own Print gives each sheet a page. */
export function PrintButton({ name }: { name: string }): ReactNode {
  const t = useMessages(msg);
  function printAlone(sheet: Element): void {
    sheet.classList.add('printed');
    addEventListener('afterprint', () => sheet.classList.remove('printed'), { once: true });
    print();
  }
  return (
    <Button
      small
      variant="quiet"
      icon={Printer}
      label={t('Print the sheet of {name}', { name })}
      onClick={({ currentTarget }) => printAlone(currentTarget.closest('.sheet')!)}
    />
  );
}
