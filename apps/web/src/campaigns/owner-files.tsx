import { useMutation } from '@tanstack/react-query';
import { ArchiveRestore, FileText, History, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { List, Restored } from '#api';
import { refresh, request } from '../api/index.js';
import { BackupStatus, useBackups } from '../backups/status.js';
import { words as backupWords } from '../backups/words.js';
import { useWords } from '../i18n/index.js';
import { PlayFile } from '../manage/play-file.js';
import { playWords } from '../manage/words.js';
import { Button, ButtonLink, Dialog, DownloadButton, ErrorNotice, FileField, Loading, toast } from '../ui/index.js';
import { words } from './words.js';

interface BringInProps {
  path: string;
  title: string;
  label: string;
  help: string;
  onClose: () => void;
}

function BringIn({ path, title, onClose, ...field }: BringInProps): ReactNode {
  const t = useWords(words);
  const upload = useMutation({
    async mutationFn(file: File) {
      const answer = await request<Restored | List<Restored>>(path, { file });
      await refresh('/v1/campaigns');
      toast(t.broughtIn('items' in answer ? answer.items.length : 1));
      onClose();
    },
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <FileField {...field} disabled={upload.isPending} onFile={upload.mutate} />
      {upload.isPending && <Loading />}
      <ErrorNotice error={upload.error} />
    </Dialog>
  );
}

/** What the owner does with files, across campaigns. */
export function OwnerFiles(): ReactNode {
  const [t, play] = [useWords(words), useWords(playWords)];
  const [{ open }, backups] = [useWords(backupWords), useBackups().data];
  const [task, setTask] = useState<'play' | 'import' | 'restore'>();
  const [today] = useState(() => new Date().toISOString().slice(0, 10));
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
        <DownloadButton path="/v1/backup" file={`libro-mastro-backup-${today}.jsonl`}>
          {t.backup}
        </DownloadButton>
        <Button icon={ArchiveRestore} onClick={() => setTask('restore')}>
          {t.restore}
        </Button>
      </div>
      {task === 'play' && (
        <Dialog wide title={play.title} onClose={close}>
          <p className="soft">{play.lead}</p>
          <PlayFile path="/v1/play" />
        </Dialog>
      )}
      {task === 'import' && (
        <BringIn path="/v1/import" title={t.import} label={t.archive} help={t.importHelp} onClose={close} />
      )}
      {task === 'restore' && (
        <BringIn path="/v1/restore" title={t.restore} label={t.backupFile} help={t.restoreHelp} onClose={close} />
      )}
    </section>
  );
}
