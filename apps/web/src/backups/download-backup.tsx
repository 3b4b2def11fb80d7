import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { requestRaw } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { DialogOnDemand } from '../shell/dialog-on-demand.js';
import { Button, Notice, saveFile, toastError } from '../ui/index.js';
import { msg } from './locales/index.js';

/** Saves a backup on this device, and says so if damaged campaigns are not in it. */
export function DownloadBackup(): ReactNode {
  const t = useMessages(msg);
  const saving = useMutation({
    async mutationFn() {
      const response = await requestRaw('GET /v1/backup');
      const leftOut = response.headers.get('mastro-left-out');
      const today = new Date().toISOString().slice(0, 10);
      saveFile(`libro-mastro-backup-${today}${leftOut ? '-incomplete' : ''}.jsonl`, await response.blob());
      return leftOut;
    },
    onError: toastError,
  });
  return (
    <>
      <Button icon={Download} disabled={saving.isPending} onClick={() => saving.mutate()}>
        {t('Download a backup')}
      </Button>
      {saving.data && (
        <DialogOnDemand title={t('This backup is incomplete')} onClose={saving.reset}>
          <Notice tone="accent">
            {t(
              'Damaged or missing, and so left out: {ids}. Every other campaign is saved. Keep your earlier backups.',
              {
                ids: saving.data,
              },
            )}
          </Notice>
        </DialogOnDemand>
      )}
    </>
  );
}
