import { type ReactNode, useState } from 'react';
import type { EntryView, ImportedMessage } from '#api';
import { useMessages } from '../i18n/index.js';
import { Linked } from '../lore/lore-link.js';
import type { Decorate } from '../notes/note-text.js';
import { Badge, Button, classes } from '../ui/index.js';
import { msg } from './locales/index.js';

const FOLD_AFTER = { characters: 280, lines: 4 };
const ROLLS_SHOWN = 6;

/** The message of another program's chat that an entry holds. */
export function messageIn({ events, restores }: EntryView): (ImportedMessage & { isGmPart: boolean }) | undefined {
  const event =
    restores.length === 0 && events.find(({ type }) => type === 'MessageImported' || type === 'GmTextImported');
  return event ? { source: '', ...event.data, isGmPart: event.type === 'GmTextImported' } : undefined;
}

/** A rule card fills a screen, so only its start shows. A text that is barely longer is not worth a click. */
function folded(text: string): string {
  const start = text.split('\n', FOLD_AFTER.lines).join('\n').slice(0, FOLD_AFTER.characters);
  if (text.length - start.length < 40) return text;
  return `${start.length < FOLD_AFTER.characters ? start : start.replace(/\s\S{0,30}$/, '')} …`;
}

/** The words that show before a message is unfolded. */
export function wordsShown({ speaker = '', title = '', text = '' }: ImportedMessage): string {
  return [speaker, folded(title), folded(text)].join('\n');
}

/** Its words are plain text, and are never read as HTML or Markdown. */
export function ChatMessage({
  entry,
  decorate = (text) => text,
}: {
  entry: EntryView;
  decorate?: Decorate;
}): ReactNode {
  const t = useMessages(msg);
  const [isOpen, setOpen] = useState(false);
  const { speaker, title = '', text = '', rolls = [], cut, isGmPart } = messageIn(entry)!;
  const isLong = folded(title) !== title || folded(text) !== text || rolls.length > ROLLS_SHOWN;
  const shown = (words: string): ReactNode => (
    <Linked text={isOpen ? words : folded(words)} entry={entry} decorate={decorate} />
  );
  return (
    <div
      className={classes(
        'told note-text chat-message',
        entry.secret && !entry.revealed && 'unseen',
        entry.voidedBy !== null && 'struck',
      )}
    >
      <p>
        {speaker && <b>{decorate(speaker)} </b>}
        {isGmPart && <Badge tone="secret">{t('The GM’s part')}</Badge>}
        {title && <span className="soft">{shown(title)}</span>}
        {!title && !text && rolls.length === 0 && <i className="soft">{t('A message with no words')}</i>}
      </p>
      {text && <p>{shown(text)}</p>}
      {rolls.slice(0, isOpen ? undefined : ROLLS_SHOWN).map(({ formula, total }, index) => (
        <p key={index} className="small">
          {formula} {total !== undefined && <b>= {total}</b>}
        </p>
      ))}
      {cut && <p className="soft small">{t('This message was too long, and was cut.')}</p>}
      {isLong && (
        <Button small variant="quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? t('Show less') : t('Show all')}
        </Button>
      )}
    </div>
  );
}
