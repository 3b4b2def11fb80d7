import { LOCALES, searchable, translate, type Words } from '#i18n';
import { NUMBERS, THE } from './vocabulary.js';

interface Word {
  /** As `searchable` gives it. */
  key: string;
  start: number;
  end: number;
}

/** An Italian article that leans on the next word, a number with its separators, a word, or one other sign. */
const WORD =
  /(?<![\p{L}\p{N}])(?:un|l|d|all|dall|dell)['’‘`´](?=\p{L})|\d+(?:[.,]\d+)+|[\p{L}\p{N}][\p{L}\p{M}\p{N}'’‘-]*|\S/giu;
const DECORATION = /^[*_"'@]$/;
const LONGEST_TERM = 4;

/** Some words of a line, which are compared whatever their case, accents or quotation marks, and shown as typed. */
export class Phrase {
  private constructor(
    private readonly line: string,
    private readonly words: readonly Word[],
  ) {}

  static of(line: string): Phrase {
    const words = Array.from(line.matchAll(WORD), ({ 0: word, index: start }) => {
      const key = searchable(word);
      // A longer word that ends in an apostrophe closes a quotation.
      const cut = key.length > 5 && key.endsWith("'") ? 1 : 0;
      return { key: key.slice(0, key.length - cut), start, end: start + word.length - cut };
    }).filter(({ key }) => !DECORATION.test(key));
    while (/^[.!;,]+$/.test(words.at(-1)?.key ?? '')) words.pop();
    return new Phrase(line, words);
  }

  get length(): number {
    return this.words.length;
  }

  get keys(): string[] {
    return this.words.map(({ key }) => key);
  }

  get key(): string {
    return this.keys.join(' ');
  }

  get typed(): string {
    return this.length > 0 ? this.line.slice(this.words[0]!.start, this.words.at(-1)!.end) : '';
  }

  slice(from: number, to?: number): Phrase {
    return new Phrase(this.line, this.words.slice(from, to));
  }

  /** What follows the longest of these terms that the phrase starts with, if it starts with one. */
  after(terms: Pick<ReadonlySet<string>, 'has'>): Phrase | undefined {
    for (let length = Math.min(LONGEST_TERM, this.length); length > 0; length--)
      if (terms.has(this.slice(0, length).key)) return this.slice(length);
    return undefined;
  }

  /** The part before the first word that passes the test, and the part from that word on. */
  splitAt(test: (key: string) => boolean): [Phrase, Phrase] {
    const at = this.keys.findIndex(test);
    return at < 0 ? [this, this.slice(this.length)] : [this.slice(0, at), this.slice(at)];
  }

  withoutArticle(): Phrase {
    return (this.length > 1 && this.after(THE)) || this;
  }

  /** The whole number that it starts with: `4`, `1,500`, `1.500`, `four` or `a`. */
  counted(): { count: number; isFigure: boolean; rest: Phrase } | undefined {
    const key = this.words[0]?.key ?? '';
    const isFigure = /^(?:\d+|[1-9]\d{0,2}(?:[.,]\d{3})+)$/.test(key);
    const count = isFigure ? Number(key.replace(/\D/g, '')) : NUMBERS.get(key);
    return count === undefined ? undefined : { count, isFigure, rest: this.slice(1) };
  }
}

/** The keys of a label in every language. */
export const keysOf = (label: Words): string[] => LOCALES.map((locale) => Phrase.of(translate(label, locale)).key);
