import { Toast } from '@base-ui/react/toast';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/index.js';
import { msg } from './locales/index.js';

const manager = Toast.createToastManager();

export function toast(text: string): void {
  manager.add({ description: text, type: 'good' });
}

export function toastError(error: Error): void {
  manager.add({ description: error.message, type: 'accent', timeout: 10_000 });
}

function ToastList(): ReactNode {
  const t = useMessages(msg);
  return (
    <Toast.Viewport className="toasts stack tight" aria-label={t('Messages')}>
      {Toast.useToastManager().toasts.map((each) => (
        <Toast.Root
          key={each.id}
          toast={each}
          aria-label={t('Messages')}
          className={`toast notice row spread ${each.type}`}
        >
          <Toast.Description />
          <Toast.Close className="button quiet small icon" aria-label={t('Close')} aria-hidden={false}>
            <X aria-hidden />
          </Toast.Close>
        </Toast.Root>
      ))}
    </Toast.Viewport>
  );
}

export function Toasts(): ReactNode {
  return (
    <Toast.Provider toastManager={manager} limit={2}>
      <Toast.Portal>
        <ToastList />
      </Toast.Portal>
    </Toast.Provider>
  );
}
