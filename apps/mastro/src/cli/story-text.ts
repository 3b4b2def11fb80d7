import { DateTime } from 'luxon';
import type { EntryView } from '#api';
import { excerpt, type Locale, translate } from '#ruleset';
import { msg } from '../locales/index.js';
import type { SheetText } from '../sheets/sheet-text.js';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** Entries as lines of text. */
export class StoryText {
  constructor(
    private readonly sheets: SheetText,
    private readonly timeZone: string,
    private readonly language: Locale,
  ) {}

  /** Its number, when it was played, the game's own time, and what happened. */
  line({
    seq,
    playedAt,
    recordedAt,
    gameTime: { day, hour, minute },
    summary,
    secret,
    revealed,
    voidedBy,
  }: EntryView): string {
    const when = DateTime.fromISO(playedAt ?? recordedAt, { zone: this.timeZone }).toFormat('yyyy-MM-dd HH:mm');
    const marks = [
      secret && !revealed && translate(msg('secret'), this.language),
      voidedBy && translate(msg('replaced by {voidedBy}', { voidedBy }), this.language),
    ].filter(Boolean);
    const inGame = translate(
      msg('day {day} {hour}:{minute}', { day, hour: twoDigits(hour), minute: twoDigits(minute) }),
      this.language,
    );
    return `${String(seq).padStart(5)}  ${when}  ${inGame}  ${marks.map((mark) => `[${mark}] `).join('')}${summary}`;
  }

  /** The line, then its note, arithmetic and changes. `names` are the characters' by id. */
  inFull(entry: EntryView, names: ReadonlyMap<string, string>): string[] {
    const { sheets } = this;
    const isCreation = entry.changes.some(({ field, from }) => field === 'kind' && from === null);
    const changes = (isCreation ? [] : entry.changes).map(
      ({ character, field, from, to }) =>
        `* ${names.get(character) ?? character}, ${sheets.field(field)}: ${sheets.figure(field, from)} → ${sheets.figure(field, to)}`,
    );
    const details = [
      ...(entry.note ? [`“${excerpt(entry.note, 2000)}”`] : []),
      ...entry.explanation.filter((line) => !entry.summary.includes(line)),
      ...changes,
    ];
    return [this.line(entry), ...details.map((line) => `         ${line}`)];
  }
}
