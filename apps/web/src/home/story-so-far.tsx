import { NotebookText, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Home, SessionView, TimelineItem } from '#api';
import { useCampaign } from '../api/index.js';
import { EntryLink } from '../entries/entry-line.js';
import { EntryText } from '../entries/entry-text.js';
import { readable } from '../entries/entry.js';
import { useMessages } from '../i18n/index.js';
import { NoteText } from '../notes/note-text.js';
import { SessionDay } from '../sessions/session-day.js';
import { Badge, ButtonLink, classes, Panel } from '../ui/index.js';
import { msg } from './locales/index.js';
import { MissedLink } from './missed.js';

function Moments({ items }: { items: readonly TimelineItem[] }): ReactNode {
  const t = useMessages(msg);
  return (
    <ol className="plain moments">
      {items
        .flatMap((item) => readable(item) ?? [])
        .map((entry) => (
          <li key={entry.seq} className="line starrable">
            <EntryLink seq={entry.seq} />
            <div>
              {entry.note && <NoteText text={entry.note} />}
              <div className={classes(entry.note && 'soft small')}>
                <EntryText item={entry} />
              </div>
              {entry.secret && !entry.revealed && <Badge tone="secret">{t('Secret')}</Badge>}
            </div>
            {entry.starred && (
              <span className="star" data-starred="true">
                <Star role="img" aria-label={t('Starred')} />
              </span>
            )}
          </li>
        ))}
    </ol>
  );
}

function SessionInShort({ session }: { session: SessionView }): ReactNode {
  const t = useMessages(msg);
  const { number, title, summary } = session;
  return (
    <div className="stack tight">
      <div className="row spread">
        <h3>{[t('Session {number}', { number }), title].filter(Boolean).join(' · ')}</h3>
        <SessionDay session={session} />
      </div>
      {summary && <NoteText className="lede" text={summary} />}
    </div>
  );
}

/** The last session or, for a player who was away, all those that they missed. */
export function Previously({ story: { previously, missed, lastScene } }: { story: Home }): ReactNode {
  const [t, { home }] = [useMessages(msg), useCampaign()];
  if (!previously && lastScene.length === 0) return null;
  const sessions = missed.length > 0 || !previously ? missed : [previously];
  return (
    <Panel title={missed.length > 0 ? t('Since you last played') : t('Previously')}>
      {sessions.map((session) => (
        <SessionInShort key={session.number} session={session} />
      ))}
      {lastScene.length > 0 && (
        <div className="stack tight">
          <h3 className="eyebrow">{t('The last scene')}</h3>
          <Moments items={lastScene} />
        </div>
      )}
      <div className="row">
        {missed.length > 0 && <MissedLink missed={missed} />}
        {missed.length === 0 && previously && (
          <ButtonLink icon={NotebookText} to={`${home}/recap?session=${previously.number}`}>
            {t('Read the recap')}
          </ButtonLink>
        )}
        <ButtonLink variant="quiet" to={`${home}/timeline?topic=story`}>
          {t('The story so far')}
        </ButtonLink>
      </div>
    </Panel>
  );
}

export function StarredMoments({ story: { starred, lastScene } }: { story: Home }): ReactNode {
  const [t, { home }] = [useMessages(msg), useCampaign()];
  // Those of the last scene are just above.
  const items = starred.filter(({ seq }) => !lastScene.some((each) => each.seq === seq));
  if (items.length === 0 && starred.length > 0) return null;
  const all = items.length > 0 && <Link to={`${home}/timeline?starred=true`}>{t('All starred moments')}</Link>;
  return (
    <Panel title={t('Starred moments')} actions={all}>
      {items.length > 0 ? (
        <Moments items={items} />
      ) : (
        <p className="soft">{t('Star an entry in the timeline, and it shows here and leads the recap.')}</p>
      )}
    </Panel>
  );
}
