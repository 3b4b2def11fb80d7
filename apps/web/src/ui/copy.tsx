import { Copy } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { defineWords, useWords } from '../i18n/index.js';
import { Button } from './button.js';
import { TextArea } from './fields.js';
import { toast } from './toasts.js';

const words = defineWords({
  copy: ['Copy', 'Copia'],
  copied: ['Copied.', 'Copiato.'],
  selected: ['The text is selected: copy it by hand.', 'Il testo è selezionato: copialo a mano.'],
});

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
  const t = useWords(words);
  const area = useRef<HTMLTextAreaElement>(null);
  const copy = (): void => {
    area.current!.select();
    toast(document.execCommand('copy') ? t.copied : t.selected);
  };
  return (
    <div className="stack tight">
      <TextArea {...field} ref={area} className="code" readOnly value={text} />
      <div className="row">
        <Button icon={Copy} onClick={copy}>
          {t.copy}
        </Button>
        {children}
      </div>
    </div>
  );
}
