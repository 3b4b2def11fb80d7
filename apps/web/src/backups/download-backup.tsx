import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { requestRaw } from '../api/index.js';
import { useWords } from '../i18n/index.js';
import { Button, Dialog, Notice, saveFile, toastError } from '../ui/index.js';
import { words } from './words.js';

/** Saves a backup on this device, and says so if damaged campaigns are not in it. */
export function DownloadBackup(): ReactNode {
  const t = useWords(words);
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
        {t.download}
      </Button>
      {saving.data && (
        <Dialog title={t.incomplete} onClose={saving.reset}>
          <Notice tone="accent">{t.notDownloaded(saving.data)}</Notice>
        </Dialog>
      )}
    </>
  );
}
