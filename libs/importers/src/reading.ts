import type { Words } from '#ruleset';
import { msg } from './locales/index.js';
import type { Message, Term } from './message.js';
import type { Spool } from './spool.js';

const SKIPS = {
  unreadable: (count: number) =>
    msg('{count, plural, one {# record is} other {# records are}} damaged, or not a chat message.', { count }),
  undated: (count: number) => msg('{count, plural, one {# message has} other {# messages have}} no time.', { count }),
  dice: (count: number) =>
    msg(
      '{count, plural, one {# group of dice has} other {# groups of dice have}} faces that cannot be read. Their messages and totals are kept.',
      { count },
    ),
  stale: (count: number) =>
    msg(
      '{count, plural, one {# old chat file was} other {# old chat files were}} left behind when the world was upgraded.',
      { count },
    ),
};

export interface Skipped {
  reason: keyof typeof SKIPS;
  count: number;
  words: Words;
}

export interface ReadOptions {
  /** An empty folder for working files. Nothing else is written to. */
  scratch: string;
  /** For a log whose times name no zone. */
  timeZone: string;
  onProgress?: (messages: number) => void;
}

const END_OF_9999 = Date.UTC(10_000, 0, 1);
const MOST_SIDES = 1_000_000;

/** What the readers of one log have found so far. */
export class Reading {
  title?: string;
  /** Whether some messages may be whispers without saying so. */
  hasUnmarkedWhispers = false;
  readonly formats = new Set<string>();
  readonly warnings = new Map<string, Words>();
  private readonly skips = new Map<Skipped['reason'], number>();

  constructor(
    readonly options: ReadOptions,
    readonly spool: Spool,
  ) {}

  /** Takes the place of any earlier message with the same id. */
  add(message: Omit<Message, 'time'> & { time: number | undefined }): void {
    const { time } = message;
    if (time === undefined || !(time > 0 && time < END_OF_9999)) return this.skip('undated');
    this.spool.put({ ...message, time: Math.floor(time) });
    this.options.onProgress?.(this.spool.size);
  }

  /** A term with these faces, unless it has none or its dice cannot show them. */
  term(sides: number | undefined, thrown: readonly Thrown[], fate = false): Term[] {
    if (thrown.length === 0) return [];
    const isUpTo = (most: number, value = NaN): boolean => Number.isInteger(value) && value >= 1 && value <= most;
    const faces = thrown.map(({ face = NaN }) => (fate ? face + 2 : face));
    if (sides === undefined || !isUpTo(MOST_SIDES, sides) || !faces.every((face) => isUpTo(sides, face))) {
      this.skip('dice');
      return [];
    }
    const dropped = thrown.flatMap(({ isDropped }, index) => (isDropped ? [index] : []));
    return [{ sides, faces, ...(dropped.length > 0 && { dropped }), ...(fate && { fate }) }];
  }

  skip(reason: Skipped['reason']): void {
    this.skips.set(reason, (this.skips.get(reason) ?? 0) + 1);
  }

  warn(words: Words): void {
    this.warnings.set(words.en, words);
  }

  get skipped(): Skipped[] {
    return [...this.skips].map(([reason, count]) => ({ reason, count, words: SKIPS[reason](count) }));
  }
}

/** One face as a log gives it. A Fate die's is -1, 0 or 1. */
export interface Thrown {
  face: number | undefined;
  isDropped?: boolean;
}
