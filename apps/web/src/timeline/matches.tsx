import type { ReactNode } from 'react';
import type { EntryView, Json } from '#api';
import { searchable } from '#i18n';
import { writingOf } from '../entries/entry-text.js';
import { piecesOf } from './excerpt.js';

export function Marked({ text, sought, isCut }: { text: string; sought: string[]; isCut?: boolean }): ReactNode {
  return piecesOf(text, sought, isCut).map((piece, index) =>
    piece.isMatch ? <mark key={index}>{piece.text}</mark> : piece.text,
  );
}

export function textsIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Where an entry has the words that its summary lacks: in a reason, in a name. */
export function Excerpts({ entry, sought }: { entry: EntryView; sought: string[] }): ReactNode {
  const names = entry.characters.map(({ name }) => name);
  const texts = [entry.note ?? '', entry.waive ?? '', ...names, ...textsIn(entry.command.data)];
  const shown = searchable(writingOf(entry) ?? entry.summary);
  const hidden = sought.filter((each) => !shown.includes(each));
  const holding = new Set(hidden.flatMap((each) => texts.find((text) => searchable(text).includes(each)) ?? []));
  return [...holding].map((text) => (
    <p key={text} className="found soft small">
      <Marked text={text} sought={sought} isCut />
    </p>
  ));
}
