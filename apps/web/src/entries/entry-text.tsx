import type { ReactNode } from 'react';
import type { TimelineItem } from '#api';
import { type Decorate, NoteText } from '../notes/note-text.js';
import { ChatMessage, messageIn, wordsShown } from './chat-message.js';
import { Summary } from './entry-line.js';
import { readable } from './entry.js';

/** The whole text of an entry that is somebody's writing, of which its summary has only the start. */
export function writingOf(item: TimelineItem): string | undefined {
  const entry = readable(item);
  const message = entry && messageIn(entry);
  if (message) return wordsShown(message);
  const text = readable(item)?.events.find(({ type }) => type === 'NoteAdded')?.data.text;
  return typeof text === 'string' && readable(item)?.restores.length === 0 ? text : undefined;
}

/** A note in full, or any other entry's summary. */
export function EntryText({ item, decorate }: { item: TimelineItem; decorate?: Decorate }): ReactNode {
  const [entry, text] = [readable(item), writingOf(item)];
  if (!entry || text === undefined) return <Summary item={item}>{entry && decorate?.(entry.summary)}</Summary>;
  if (messageIn(entry)) return <ChatMessage entry={entry} decorate={decorate} />;
  return <NoteText text={text} entry={entry} decorate={decorate} className={entry.voidedBy ? 'told struck' : 'told'} />;
}
