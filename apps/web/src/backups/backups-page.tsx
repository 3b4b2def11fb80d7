import { useMutation } from '@tanstack/react-query';
import { ArchiveRestore, ArrowLeft, Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BackupsView } from '#api';
import { refresh, request } from '../api/index.js';
import { useCampaignList } from '../campaigns/campaign-list.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { Button, ButtonLink, ErrorNotice, Loaded, Notice, Page, Panel, toast } from '../ui/index.js';
import { BringBack } from './bring-back.js';
import { copiesByCampaign, type Copy } from './copies.js';
import { msg } from './locales/index.js';
import { LossNotices, useLosses } from './losses.js';
import { BackupStatus, useBackups } from './status.js';

interface Saved {
  id: string;
  name: string;
  copies: Copy[];
  isHere: boolean;
}

function SavedList({
  title,
  saved,
  onChoose,
}: {
  title: string;
  saved: Saved[];
  onChoose: (id: string) => void;
}): ReactNode {
  const [t, { dateTime }] = [useMessages(msg), useFormats()];
  if (saved.length === 0) return null;
  return (
    <Panel title={title}>
      <ul className="plain stack saved-campaigns">
        {saved.map(({ id, name, copies, isHere }) => (
          <li key={id} className="row spread">
            <div>
              <strong>{name}</strong>
              <p className="soft small">
                {[
                  id,
                  t('{count, plural, one {# copy} other {# copies}}', { count: copies.length }),
                  dateTime(copies[0]!.madeAt),
                ].join(' · ')}
              </p>
            </div>
            <Button small icon={ArchiveRestore} onClick={() => onChoose(id)}>
              {isHere ? t('Go back to a copy') : t('Bring back')}
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function SavedCampaigns({ backups }: { backups: BackupsView }): ReactNode {
  const t = useMessages(msg);
  const losses = useLosses();
  const [chosenId, choose] = useState<string>();
  return (
    <Loaded query={useCampaignList()}>
      {({ items }) => {
        const names = new Map(items.map((campaign) => [campaign.id, 'name' in campaign ? campaign.name : undefined]));
        const saved = [...copiesByCampaign(backups)]
          .map(([id, copies]) => ({ id, copies, name: names.get(id) ?? copies[0]!.name, isHere: names.has(id) }))
          .sort((a, b) => a.name.localeCompare(b.name));
        const chosen = saved.find(({ id }) => id === chosenId);
        return (
          <>
            <SavedList
              title={t('Deleted or missing campaigns')}
              saved={saved.filter(({ isHere }) => !isHere)}
              onChoose={choose}
            />
            <SavedList
              title={t('Earlier copies of your campaigns')}
              saved={saved.filter(({ isHere }) => isHere)}
              onChoose={choose}
            />
            {chosen && (
              <BringBack
                {...chosen}
                lostHead={losses.findLast(({ id, kind }) => id === chosen.id && kind === 'set-back')?.had}
                onClose={() => choose(undefined)}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Kept({ backups }: { backups: BackupsView }): ReactNode {
  const t = useMessages(msg);
  const backUp = useMutation({
    mutationFn: () => request('POST /v1/backups'),
    onSuccess: () => toast(t('The backup is made.')),
    onSettled: () => refresh('GET /v1/backups'),
  });
  return (
    <div className="card stack">
      <BackupStatus backups={backups} />
      {backups.items
        .filter(({ damaged }) => damaged)
        .map(({ file }) => (
          <Notice key={file} tone="gold">
            <p className="backup-folder">{t('The backup {file} is damaged.', { file })}</p>
          </Notice>
        ))}
      {backups.folder !== null && (
        <>
          <p className="soft small">
            {t(
              'A backup on the same disk is lost with it. Copy this folder to another disk now and then. It holds every secret.',
            )}
          </p>
          <div className="row">
            <Button icon={Save} disabled={backUp.isPending} onClick={() => backUp.mutate()}>
              {t('Back up now')}
            </Button>
          </div>
        </>
      )}
      <ErrorNotice error={backUp.error} />
    </div>
  );
}

/** The owner's: what the server has saved, and the way back to it. */
export function BackupsPage(): ReactNode {
  const t = useMessages(msg);
  const back = (
    <ButtonLink variant="quiet" icon={ArrowLeft} to="/">
      {t('Campaigns')}
    </ButtonLink>
  );
  return (
    <Page
      title={t('Backups')}
      lead={t('Made by themselves when a session ends, every day on which there is new play, and before an upgrade.')}
      actions={back}
      width="narrow"
    >
      <LossNotices losses={useLosses()} />
      <Loaded query={useBackups()}>
        {(backups) => (
          <>
            <Kept backups={backups} />
            <SavedCampaigns backups={backups} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
