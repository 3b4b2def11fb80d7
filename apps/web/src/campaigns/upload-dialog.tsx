import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ApiError, refresh, request } from '../api/index.js';
import { idsInBackup } from '../backups/ids-in-backup.js';
import { useMessages } from '../i18n/index.js';
import { Button, Dialog, ErrorNotice, FileField, Loading, Notice, toast } from '../ui/index.js';
import { useCampaignList } from './campaign-list.js';
import { msg } from './locales/index.js';

interface UploadDialogProps {
  kind: 'archive' | 'backup';
  title: string;
  label: string;
  help: string;
  onClose: () => void;
}

/** Uploads an archive or a backup. If part of a backup is already here, it offers the rest one campaign at a time. */
export function UploadDialog({ kind, title, onClose, ...field }: UploadDialogProps): ReactNode {
  const [t, here] = [useMessages(msg), useCampaignList().data?.items];
  const [refused, setRefused] = useState<{ file: File; ids: string[] }>();
  const absent = refused?.ids.filter((id) => !here?.some((campaign) => campaign.id === id)) ?? [];
  const upload = useMutation({
    async mutationFn({ file, campaign }: { file: File; campaign?: string }) {
      if (!campaign) setRefused(undefined);
      const answer =
        kind === 'archive'
          ? await request('POST /v1/import', { file })
          : await request('POST /v1/restore', { file, query: { campaign } });
      await Promise.all([refresh('GET /v1/campaigns'), refresh('GET /v1/losses')]);
      toast(
        t(
          '{count, plural, one {The campaign passed its audit and is in the ledger.} other {# campaigns are in the ledger.}}',
          { count: 'items' in answer ? answer.items.length : 1 },
        ),
      );
      if (!campaign || absent.length === 1) onClose();
    },
    async onError(error, { file }) {
      if (!isIdTaken(error)) return;
      await refresh('GET /v1/campaigns');
      setRefused({ file, ids: await idsInBackup(file) });
    },
  });
  const isOffering = refused && absent.length > 0;
  return (
    <Dialog title={title} onClose={onClose}>
      <FileField {...field} disabled={upload.isPending} onFile={(file) => upload.mutate({ file })} />
      {isOffering && (
        <Notice role="status">
          <p>
            {t('Some campaigns of this backup are already here, and stay as they are. You can restore the others.')}
          </p>
          <div className="row">
            {absent.map((campaign) => (
              <Button
                key={campaign}
                disabled={upload.isPending}
                onClick={() => upload.mutate({ file: refused.file, campaign })}
              >
                {t('Restore only {id}', { id: campaign })}
              </Button>
            ))}
          </div>
        </Notice>
      )}
      {upload.isPending && <Loading />}
      {!(isOffering && isIdTaken(upload.error)) && <ErrorNotice error={upload.error} />}
    </Dialog>
  );
}

const isIdTaken = (error: Error | null): boolean => error instanceof ApiError && error.problem.code === 'id-taken';
