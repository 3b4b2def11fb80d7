import { ArchiveRestore, FileText, History, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DownloadBackup } from '../backups/download-backup.js';
import { BackupStatus, useBackups } from '../backups/status.js';
import { useMessages } from '../i18n/index.js';
import { onDemand } from '../shell/on-demand.js';
import { Button, ButtonLink } from '../ui/index.js';
import { DialogOnDemand } from '../shell/dialog-on-demand.js';
import { msg } from './locales/index.js';

const UploadDialog = onDemand(async () => (await import('./upload-dialog.js')).UploadDialog);

const PlayFile = onDemand(async () => (await import('../manage/play-file.js')).PlayFile);

/** What the owner does with files, across campaigns. */
export function OwnerFiles(): ReactNode {
  const [t, backups] = [useMessages(msg), useBackups().data];
  const [task, setTask] = useState<'play' | 'import' | 'restore'>();
  const close = (): void => setTask(undefined);
  return (
    <section className="stack tight owner-files">
      <h2 className="eyebrow">{t('Files and backups')}</h2>
      {backups && <BackupStatus backups={backups} />}
      <div className="row">
        <ButtonLink icon={History} to="/backups">
          {t('Bring back a campaign')}
        </ButtonLink>
        <Button icon={FileText} onClick={() => setTask('play')}>
          {t('Enter a play file')}
        </Button>
        <Button icon={Upload} onClick={() => setTask('import')}>
          {t('Import an archive')}
        </Button>
        <DownloadBackup />
        <Button icon={ArchiveRestore} onClick={() => setTask('restore')}>
          {t('Restore a backup')}
        </Button>
      </div>
      {task === 'play' && (
        <DialogOnDemand wide title={t('Enter a play file')} onClose={close}>
          <p className="soft">
            {t(
              'A session played on paper, typed up as YAML. It is tried first, and nothing is written until you say so.',
            )}
          </p>
          <PlayFile />
        </DialogOnDemand>
      )}
      {task === 'import' && (
        <UploadDialog
          kind="archive"
          title={t('Import an archive')}
          label={t('Archive')}
          help={t('One campaign, as a GM downloaded it. It is audited first. Its members will need new links.')}
          onClose={close}
        />
      )}
      {task === 'restore' && (
        <UploadDialog
          kind="backup"
          title={t('Restore a backup')}
          label={t('Backup')}
          help={t('Every campaign in it, with its members, whose links go on working.')}
          onClose={close}
        />
      )}
    </section>
  );
}
