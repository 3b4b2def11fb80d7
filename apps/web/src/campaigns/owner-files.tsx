import { ArchiveRestore, FileText, History, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DownloadBackup } from '../backups/download-backup.js';
import { BackupStatus, useBackups } from '../backups/status.js';
import { words as backupWords } from '../backups/words.js';
import { useWords } from '../i18n/index.js';
import { PlayFile } from '../manage/play-file.js';
import { playWords } from '../manage/words.js';
import { Button, ButtonLink, Dialog } from '../ui/index.js';
import { UploadDialog } from './upload-dialog.js';
import { words } from './words.js';

/** What the owner does with files, across campaigns. */
export function OwnerFiles(): ReactNode {
  const [t, play] = [useWords(words), useWords(playWords)];
  const [{ open }, backups] = [useWords(backupWords), useBackups().data];
  const [task, setTask] = useState<'play' | 'import' | 'restore'>();
  const close = (): void => setTask(undefined);
  return (
    <section className="stack tight owner-files">
      <h2 className="eyebrow">{t.files}</h2>
      {backups && <BackupStatus backups={backups} />}
      <div className="row">
        <ButtonLink icon={History} to="/backups">
          {open}
        </ButtonLink>
        <Button icon={FileText} onClick={() => setTask('play')}>
          {play.title}
        </Button>
        <Button icon={Upload} onClick={() => setTask('import')}>
          {t.import}
        </Button>
        <DownloadBackup />
        <Button icon={ArchiveRestore} onClick={() => setTask('restore')}>
          {t.restore}
        </Button>
      </div>
      {task === 'play' && (
        <Dialog wide title={play.title} onClose={close}>
          <p className="soft">{play.lead}</p>
          <PlayFile />
        </Dialog>
      )}
      {task === 'import' && (
        <UploadDialog kind="archive" title={t.import} label={t.archive} help={t.importHelp} onClose={close} />
      )}
      {task === 'restore' && (
        <UploadDialog kind="backup" title={t.restore} label={t.backupFile} help={t.restoreHelp} onClose={close} />
      )}
    </section>
  );
}
