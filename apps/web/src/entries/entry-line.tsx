import './entries.css';
import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { EntryView, TimelineItem } from '#api';
import { useCampaign } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { SubjectLink } from '../lore/lore-link.js';
import { NoteText } from '../notes/note-text.js';
import { Badge, classes, Loaded } from '../ui/index.js';
import { Faces } from './dice.js';
import { isRedacted, useEntry } from './entry.js';
import { msg } from './locales/index.js';

const ROLLS_SHOWN = 3;
const FACES_SHOWN = 10;

export function EntryLink({ seq, children }: { seq: number; children?: ReactNode }): ReactNode {
  const [t, { home }] = [useMessages(msg), useCampaign()];
  return (
    <Link to={`${home}/entries/${seq}`} className={children ? 'small' : 'seq'} title={t('Entry {seq}', { seq })}>
      {children ?? seq}
    </Link>
  );
}

/** An entry's summary, struck through if it has been replaced. The children, if any, are its text with markup. */
export function Summary({ item, children }: { item: TimelineItem; children?: ReactNode }): ReactNode {
  const t = useMessages(msg);
  if (isRedacted(item)) {
    return (
      <span className="told soft">
        <EyeOff aria-hidden /> <i>{t('A secret entry, which only the GM can read.')}</i>
      </span>
    );
  }
  const text = children ?? item.summary;
  const isNote = item.command.type === 'AddNote';
  return <span className={classes('told', isNote && 'note')}>{item.voidedBy ? <s>{text}</s> : text}</span>;
}

/** What goes under an entry's summary: the note, the dice, and the links between an entry and its correction. */
export function EntryFootnotes({ entry, withDice = true }: { entry: EntryView; withDice?: boolean }): ReactNode {
  const t = useMessages(msg);
  return (
    <div className="margin row">
      {entry.note && <NoteText className="note soft" text={entry.note} entry={entry} />}
      <SubjectLink entry={entry} />
      {withDice &&
        entry.rolls.slice(0, ROLLS_SHOWN).map((roll) => <Faces key={roll.name} roll={roll} most={FACES_SHOWN} named />)}
      {entry.rolls[0]?.source === 'imported' && <span className="soft small">{t('imported from a log')}</span>}
      {entry.addedLater && <Badge>{t('Added later')}</Badge>}
      {entry.secret && (
        <Badge tone="secret">{entry.revealed ? t('Revealed') : entry.diary ? t('Diary') : t('Secret')}</Badge>
      )}
      {entry.waive && <Badge tone="gold">{t('Rule waived')}</Badge>}
      {entry.voidedBy && (
        <EntryLink seq={entry.voidedBy}>{t('Replaced by entry {seq}', { seq: entry.voidedBy })}</EntryLink>
      )}
      {entry.replaces.map((seq) => (
        <EntryLink key={seq} seq={seq}>
          {t('Replaces entry {seq}', { seq })}
        </EntryLink>
      ))}
      {entry.restores.map((seq) => (
        <EntryLink key={seq} seq={seq}>
          {t('Brings back entry {seq}', { seq })}
        </EntryLink>
      ))}
    </div>
  );
}

/** Reads the entry with this number and shows it as one line. */
export function EntryLine({ seq, children }: { seq: number; children?: ReactNode }): ReactNode {
  const entry = useEntry(seq);
  return (
    <div className="line">
      <EntryLink seq={seq} />
      <div className="stack tight">
        {entry.isPending ? (
          <span className="told soft">…</span>
        ) : (
          <Loaded query={entry}>{(item) => <Summary item={item} />}</Loaded>
        )}
        {children}
      </div>
    </div>
  );
}
