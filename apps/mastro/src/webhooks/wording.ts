import { type EntryView, noteAdded } from '#campaign';
import { type Locale, translate } from '#ruleset';
import { msg } from '../locales/index.js';
import type { Line } from './split.js';

/** An entry's number and summary. A note is given whole, where the summary has only its beginning. */
export function linesOfEntry(view: EntryView, language: Locale, mark: string): Line[] {
  const { seq, summary, events, actor, note, replaces, voidedBy } = view;
  const [written] = noteAdded.in(events);
  const writing = written && `${actor.name}: ${written.text}`;
  const told =
    replaces.length > 0 ? [summary, !summary.includes(written?.text.trim() ?? '') && writing] : [writing ?? summary];
  const replaced = voidedBy && translate(msg('(corrected by entry {voidedBy})', { voidedBy }), language);
  return [{ text: [`${mark}#${seq}`, ...told, note && `— ${note}`, replaced].filter(Boolean).join(' ') }];
}

/** A recap's Markdown as plain lines, which each service marks up in its own way, with the GM's summary in full. */
export function linesOfRecap(markdown: string, summary: string | null): Line[] {
  const [title, ...rest] = markdown
    .trimEnd()
    .split('\n')
    .map((line) => ({
      text: line.replace(/\\(.)|\*\*|(?<=@)\u200B/g, '$1'),
      isHeading: line.startsWith('**'),
    }));
  if (!summary) return [title!, ...rest];
  // A recap without a section only says that there is nothing to tell.
  return [title!, { text: summary }, ...(rest.some(({ isHeading }) => isHeading) ? rest : [])];
}
