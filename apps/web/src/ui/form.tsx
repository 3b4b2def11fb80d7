import type { ReactNode } from 'react';
import { useMessages } from '../i18n/index.js';
import { Button } from './button.js';
import { msg } from './locales/index.js';
import { ErrorNotice } from './states.js';

interface FormProps {
  /** The words on the button. */
  submit: string;
  onSubmit: () => void;
  onCancel?: () => void;
  /** The state of the mutation that submitting starts. */
  status?: { isPending: boolean; error: Error | null };
  disabled?: boolean;
  className?: string;
  children?: ReactNode;
}

export function Form({ submit, onSubmit, onCancel, status, disabled, className = '', children }: FormProps): ReactNode {
  const t = useMessages(msg);
  return (
    <form
      className={`stack ${className}`}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        if (!status?.isPending) onSubmit();
      }}
    >
      {children}
      <ErrorNotice error={status?.error} />
      <div className="row end">
        {onCancel && <Button onClick={onCancel}>{t('Cancel')}</Button>}
        <Button type="submit" variant="primary" disabled={disabled} aria-busy={status?.isPending}>
          {submit}
        </Button>
      </div>
    </form>
  );
}
