import { DateTime } from 'luxon';
import type { EntryView } from '#api';
import { excerpt, type Language } from '#ruleset';
import type { SheetText } from './sheet-text.js';

const WORDS = {
  secret: { en: 'secret', it: 'segreta' },
  replaced: { en: 'replaced by', it: 'sostituita dalla' },
  day: { en: 'day', it: 'giorno' },
};

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** Entries as lines of text. */
export class StoryText {
  constructor(
    private readonly sheets: SheetText,
    private readonly timeZone: string,
    private readonly language: Language,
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
      secret && !revealed && WORDS.secret[this.language],
      voidedBy && `${WORDS.replaced[this.language]} ${voidedBy}`,
    ].filter(Boolean);
    const inGame = `${WORDS.day[this.language]} ${day} ${twoDigits(hour)}:${twoDigits(minute)}`;
    return `${String(seq).padStart(5)}  ${when}  ${inGame}  ${marks.map((mark) => `[${mark}] `).join('')}${summary}`;
  }

  /** The line, then its note, arithmetic and changes. `names` are the characters' by id. */
  inFull(entry: EntryView, names: ReadonlyMap<string, string>): string[] {
    const { sheets } = this;
    const isCreation = entry.changes.some(({ field, from }) => field === 'kind' && from === null);
    const changes = (isCreation ? [] : entry.changes).map(
      ({ character, field, from, to }) =>
        `* ${names.get(character) ?? character}, ${sheets.field(field)}: ${sheets.value(from)} → ${sheets.value(to)}`,
    );
    const details = [
      ...(entry.note ? [`“${excerpt(entry.note, 2000)}”`] : []),
      ...entry.explanation.filter((line) => !entry.summary.includes(line)),
      ...changes,
    ];
    return [this.line(entry), ...details.map((line) => `         ${line}`)];
  }
}
