import { Dialog as Base } from '@base-ui/react/dialog';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/index.js';
import { Button, classes } from './button.js';
import { msg } from './locales/index.js';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: DialogProps): ReactNode {
  const t = useMessages(msg);
  return (
    <Base.Root open onOpenChange={onClose}>
      <Base.Portal>
        <Base.Backdrop className="backdrop" />
        <Base.Popup className={classes('dialog card stack', wide && 'wide')}>
          <header className="row spread">
            <Base.Title>{title}</Base.Title>
            <Button variant="quiet" icon={X} label={t('Close')} onClick={onClose} />
          </header>
          {children}
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  );
}
