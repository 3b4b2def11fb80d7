import { ChevronDown, NotebookText, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SessionView, TimelineItem } from '#api';
import { soughtIn } from '#i18n';
import { useCampaign, useSessions } from '../api/index.js';
import { EntryDetail } from '../entries/entry-detail.js';
import { EntryLink, EntryFootnotes } from '../entries/entry-line.js';
import { EntryText, writingOf } from '../entries/entry-text.js';
import { readable } from '../entries/entry.js';
import { sessionAt, useSessionName } from '../entries/pickers.js';
import { StarButton } from '../entries/star-button.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { NoteText } from '../notes/note-text.js';
import { useUrlState } from '../shell/url-state.js';
import { SessionActions } from '../sessions/session-actions.js';
import { ButtonLink, classes } from '../ui/index.js';
import { msg } from './locales/index.js';
import { Excerpts, Marked } from './matches.js';

function StoryLine({ item, startsOpen }: { item: TimelineItem; startsOpen: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const entry = readable(item);
  const address = useUrlState();
  const sought = soughtIn(address.text('q') ?? '');
  const t = useMessages(msg);
  const isWriting = writingOf(item) !== undefined;
  const mark = sought.length > 0 ? (text: string): ReactNode => <Marked text={text} sought={sought} /> : undefined;
  const toggle = {
    type: 'button',
    className: 'opener',
    'aria-expanded': isOpen,
    onClick: () => setOpen(!isOpen),
  } as const;
  const author = entry && entry.actor.role !== 'gm' && <span className="soft small">{entry.actor.name}</span>;
  return (
    <li className={classes('line starrable', isOpen && 'open')}>
      <EntryLink seq={item.seq} />
      <div className="stack tight">
        {entry && isWriting ? (
          // A note may hold links, which cannot be inside a button.
          <div className="writing">
            <EntryText item={item} decorate={mark} />
            <button {...toggle} aria-label={t('Details: {summary}', { summary: entry.summary })}>
              <ChevronDown aria-hidden />
            </button>
          </div>
        ) : (
          <button {...toggle}>
            <EntryText item={item} decorate={mark} />
            {author}
            <ChevronDown aria-hidden />
          </button>
        )}
        {isWriting && author}
        {entry && sought.length > 0 && <Excerpts entry={entry} sought={sought} />}
        {entry && <EntryFootnotes entry={entry} withDice={!isOpen && address.text('topic') !== 'story'} />}
        {isOpen && <EntryDetail item={item} />}
      </div>
      {entry && <StarButton entry={entry} />}
    </li>
  );
}

interface Chapter {
  key: string;
  session?: SessionView;
  items: TimelineItem[];
}

function chaptersOf(items: readonly TimelineItem[], sessions: readonly SessionView[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const item of items) {
    const [entry, last] = [readable(item), chapters.at(-1)];
    const session = entry ? sessions.find(({ number }) => number === entry.session) : sessionAt(sessions, item.seq);
    if (last && last.session === session) last.items.push(item);
    else {
      // A note that was added later gives its session a second heading.
      const name = session?.number ?? `after ${sessions.findLast(({ lastSeq }) => lastSeq < item.seq)?.number}`;
      const isRepeat = chapters.some(({ key }) => key === String(name));
      chapters.push({ key: isRepeat ? `${name} ${item.seq}` : String(name), session, items: [item] });
    }
  }
  return chapters;
}

/** Entries under the headings of their sessions. */
export function Story({ items, open }: { items: readonly TimelineItem[]; open?: number }): ReactNode {
  const [t, nameOf, { home }] = [useMessages(msg), useSessionName(), useCampaign()];
  const [{ date }, sessions] = [useFormats(), useSessions().data?.items];
  if (!sessions) return null;
  return chaptersOf(items, sessions).map(({ key, session, items: lines }) => (
    <section key={key} className="card ruled">
      <header className="chapter row spread">
        <div>
          <h2>{nameOf(session?.number ?? null)}</h2>
          {session && <p className="soft small">{date(`${session.date}T12:00`)}</p>}
        </div>
        {session && (
          <div className="row">
            <SessionActions session={session} />
            <ButtonLink small variant="quiet" icon={NotebookText} to={`${home}/recap?session=${session.number}`}>
              {t('Recap')}
            </ButtonLink>
            <ButtonLink small icon={Play} to={`${home}/replay?at=${session.firstSeq}`}>
              {t('Replay')}
            </ButtonLink>
          </div>
        )}
      </header>
      {session?.summary && <NoteText className="session-summary" text={session.summary} />}
      <ol className="plain">
        {lines.map((item) => (
          <StoryLine key={item.seq} item={item} startsOpen={item.seq === open} />
        ))}
      </ol>
    </section>
  ));
}
