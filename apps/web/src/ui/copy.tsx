import { Copy } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useMessages } from '../i18n/index.js';
import { Button } from './button.js';
import { TextArea } from './fields.js';
import { msg } from './locales/index.js';
import { toast } from './toasts.js';

interface CopyFieldProps {
  label: string;
  help?: string;
  text: string;
  rows?: number;
  /** More buttons. */
  children?: ReactNode;
}

/** Text with a Copy button. It copies by selecting, as plain HTTP has no clipboard API. */
export function CopyField({ text, children, ...field }: CopyFieldProps): ReactNode {
  const t = useMessages(msg);
  const area = useRef<HTMLTextAreaElement>(null);
  const copy = (): void => {
    area.current!.select();
    toast(document.execCommand('copy') ? t('Copied.') : t('The text is selected: copy it by hand.'));
  };
  return (
    <div className="stack tight">
      <TextArea {...field} ref={area} className="code" readOnly value={text} />
      <div className="row">
        <Button icon={Copy} onClick={copy}>
          {t('Copy')}
        </Button>
        {children}
      </div>
    </div>
  );
}
