import './lore.css';
import { BookUser, Eye, Merge, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import type { LoreDetail, LoreView } from '#api';
import { useCampaign, useGet, useSheets } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { NoteText } from '../notes/note-text.js';
import { MomentPicker } from '../sheets/moment-picker.js';
import { useUrlState } from '../shell/url-state.js';
import { Badge, Button, ButtonLink, ErrorNotice, Loading, Page, Panel } from '../ui/index.js';
import { msg } from './locales/index.js';
import { EditLore, MergeLore, ShowLore } from './lore-forms.js';
import { LoreLink, Seen } from './lore-link.js';
import { KIND_NAMES } from './names.js';
import { Scenes } from './scenes.js';
import { ThreadCard } from './thread-card.js';
import { NewThread } from './thread-forms.js';

type Opened = 'known' | 'secret' | 'show' | 'merge' | 'thread';

interface PartProps {
  page: LoreDetail;
  /** Left out for those who cannot change the page. */
  open?: (form: Opened) => void;
}

/** "When did we last meet" is the table's question, so a GM reads the table's answer first. */
function Sightings({ page }: PartProps): ReactNode {
  const t = useMessages(msg);
  const { firstSeen, lastSeen }: LoreView = page.gm?.known ?? page;
  const rows = [
    [t('Last seen'), lastSeen],
    [t('First seen'), firstSeen],
    [t('Last seen by you alone'), page.lastSeen?.seq === lastSeen?.seq ? null : page.lastSeen],
  ] as const;
  return (
    page.lastSeen && (
      <dl className="card sightings">
        {rows.map(
          ([name, at]) =>
            at && (
              <div key={name}>
                <dt className="eyebrow">{name}</dt>
                <dd>
                  <Seen at={at} />
                </dd>
              </div>
            ),
        )}
      </dl>
    )
  );
}

function Aliases({ names }: { names: string[] }): ReactNode {
  const t = useMessages(msg);
  return names.length > 0 && <p className="soft">{t('Also known as {names}', { names: names.join(' · ') })}</p>;
}

function Known({ page, open }: PartProps): ReactNode {
  const t = useMessages(msg);
  const known = page.gm ? page.gm.known : page;
  if (!page.gm && !page.text && page.aliases.length === 0) return null;
  const action = known ? (
    <Button small icon={Pencil} label={t('Edit what is known')} onClick={() => open?.('known')} />
  ) : (
    <Button small icon={Eye} onClick={() => open?.('show')}>
      {t('Show to the table')}
    </Button>
  );
  return (
    <Panel title={t('What is known')} actions={open && action}>
      {known && known.name !== page.name && <strong>{known.name}</strong>}
      {known && <Aliases names={known.aliases} />}
      {known?.text && <NoteText text={known.text} />}
      {!known && <p className="soft">{t('The table does not know of this page.')}</p>}
      {known && !known.text && known.aliases.length === 0 && <p className="soft">{t('Nothing is written yet.')}</p>}
    </Panel>
  );
}

function GmHalf({ page: { gm, aliases }, open }: PartProps): ReactNode {
  const t = useMessages(msg);
  if (!gm) return null;
  const secretAliases = aliases.filter((alias) => !gm.known?.aliases.includes(alias));
  return (
    <div className="gm-half unseen">
      <Panel
        title={t('The GM’s half')}
        actions={open && <Button small icon={Pencil} label={t('Edit the GM’s half')} onClick={() => open('secret')} />}
      >
        <Aliases names={secretAliases} />
        {gm.secretText ? (
          <NoteText text={gm.secretText} />
        ) : (
          <p className="soft">{t('Only a GM reads what is written here.')}</p>
        )}
      </Panel>
    </div>
  );
}

function OnePage({ page, at }: { page: LoreDetail; at?: number }): ReactNode {
  const [t, { home, isGm }, address, sheets] = [useMessages(msg), useCampaign(), useUrlState(), useSheets()];
  const [opened, setOpened] = useState<Opened>();
  const [open, onClose] = [isGm && at === undefined ? setOpened : undefined, (): void => setOpened(undefined)];
  const threads = page.threads.filter(({ status }) => status === 'open');
  const closed = page.threads.filter(({ status }) => status === 'closed');
  const lead = (
    <>
      {t(KIND_NAMES[page.kind])} {page.gm && !page.gm.known && <Badge tone="secret">{t('Secret')}</Badge>}
    </>
  );
  const actions = (
    <>
      {sheets.data?.items.some(({ id }) => id === page.character) && (
        <ButtonLink icon={BookUser} to={`${home}/sheets?character=${page.character}`}>
          {t('Sheet')}
        </ButtonLink>
      )}
      {open && (
        <Button icon={Plus} onClick={() => open('thread')}>
          {t('New thread')}
        </Button>
      )}
      {open && (
        <Button icon={Merge} onClick={() => open('merge')}>
          {t('Merge')}
        </Button>
      )}
    </>
  );
  return (
    <Page title={page.name} lead={lead} actions={actions}>
      <div className="lore-page">
        <div className="stack">
          <Sightings page={page} />
          {threads.map((thread) => (
            <ThreadCard key={thread.id} thread={thread} isPast={at !== undefined} />
          ))}
          <Known page={page} open={open} />
          <GmHalf page={page} open={open} />
          {page.company.length > 0 && (
            <Panel title={t('Who else was there')}>
              <ul className="plain row company">
                {page.company.map((other) => (
                  <li key={other.id}>
                    <LoreLink to={other} />
                  </li>
                ))}
              </ul>
            </Panel>
          )}
          {closed.length > 0 && (
            <details>
              <summary>{t('Closed threads')}</summary>
              <div className="stack">
                {closed.map((thread) => (
                  <ThreadCard key={thread.id} thread={thread} />
                ))}
              </div>
            </details>
          )}
        </div>
        <div className="stack">
          <Scenes page={page} at={at} />
          <div className="row filters">
            <MomentPicker
              label={t('As it stood')}
              none={t('Today')}
              value={at}
              onChange={(seq) => address.set({ at: seq, before: undefined })}
            />
          </div>
        </div>
      </div>
      {(opened === 'known' || opened === 'secret') && (
        <EditLore page={page} secret={opened === 'secret'} onClose={onClose} />
      )}
      {opened === 'show' && <ShowLore page={page} onClose={onClose} />}
      {opened === 'merge' && <MergeLore page={page} onClose={onClose} />}
      {opened === 'thread' && <NewThread about={[page.id]} onClose={onClose} />}
    </Page>
  );
}

function PageOf({ lore }: { lore: string }): ReactNode {
  const [t, { params, home }, at] = [useMessages(msg), useCampaign(), useUrlState().number('at')];
  const found = useGet('GET /v1/campaigns/{campaign}/lore/{lore}', {
    params: { ...params, lore },
    query: { at },
    keepPrevious: true,
  });
  if (found.data) return <OnePage page={found.data} at={at} />;
  if (!found.error) return <Loading />;
  return (
    <Page title={t('People and places')} width="narrow">
      <ErrorNotice error={found.error} />
      <div className="row">
        {at && <ButtonLink to="?">{t('Show it as it is today')}</ButtonLink>}
        <ButtonLink to={`${home}/lore`}>{t('All the pages')}</ButtonLink>
      </div>
    </Page>
  );
}

export function LorePage(): ReactNode {
  const { lore = '' } = useParams();
  return <PageOf key={lore} lore={lore} />;
}
