// The terms of the full-text index. A search matches inside a word, so a word's terms are its n-grams. The databases'
// own trigram tokenizers would miss words of one or two letters, and PostgreSQL's needs an extension.

import { wholeWordsIn } from '#i18n';
import { withPairs } from './tags.js';

/** With only trigrams, a long block of prose would seem to hold almost any word. */
const LONGEST_GRAM = 4;
/** PostgreSQL limits the size of an index's key. */
const LONGEST_TAG = 200;

/**
 * Swaps ASCII signs, at which FTS5 would split a term, and halves of surrogate pairs, which UTF-8 cannot hold, for
 * letters. Two texts may then share a term, which costs only time, since every match is checked.
 */
function asLetters(text: string): string {
  return text.replace(/[^a-z0-9\u0080-\ud7ff\ue000-\uffff]/g, (sign) =>
    String.fromCharCode(0x100 + (sign.charCodeAt(0) % 0x800)),
  );
}

function gramsOf(word: string, length: number): string[] {
  const letters = asLetters(word);
  return Array.from({ length: letters.length - length + 1 }, (_, start) => letters.slice(start, start + length));
}

/** Two letters on each side of each space, by which a rare phrase of common words is found. */
function jointsOf(text: string): string[] {
  const joints: string[] = [];
  for (let at = text.indexOf(' ', 2); at >= 0 && at + 2 < text.length; at = text.indexOf(' ', at + 1))
    joints.push(text.slice(at - 2, at + 3));
  return joints;
}

/** With n-grams alone, every block that says "hosanna" would seem to mention Anna. */
const wholeWordTerms = (text: string): string[] =>
  wholeWordsIn(text).map((word) => asLetters(`=${word.slice(0, LONGEST_TAG)}`));

const tagTerms = (tags: readonly string[]): string[] =>
  withPairs(tags).map((tag) => asLetters(`#${tag.slice(0, LONGEST_TAG)}`));

/** The columns of an entry's row that its terms come from. */
export interface Indexed {
  tags: string;
  words: string;
}

/** Gathers every term of some entries. Most of their tags, lines and words come again, and are read once. */
export class BlockTerms {
  private readonly terms = new Set<string>();
  private readonly joints = new Set<string>();
  private readonly seen = { tags: new Set<string>(), lines: new Set<string>(), words: new Set<string>() };

  get size(): number {
    return this.terms.size + this.joints.size;
  }

  /** Gives how many there now are. */
  add({ tags, words }: Indexed): number {
    const { terms, joints, seen } = this;
    if (isNewIn(seen.tags, tags)) for (const term of tagTerms(tags.split('\n').filter(Boolean))) terms.add(term);
    for (const line of words.split('\n').filter((each) => isNewIn(seen.lines, each))) {
      for (const joint of jointsOf(line)) joints.add(joint);
      for (const word of line.split(' ').filter((each) => isNewIn(seen.words, each))) {
        for (const term of wholeWordTerms(word)) terms.add(term);
        for (let length = 1; length <= LONGEST_GRAM; length++)
          for (const gram of gramsOf(word, length)) terms.add(gram);
      }
    }
    return this.size;
  }

  all(): string[] {
    return [...this.terms, ...Array.from(this.joints, asLetters)];
  }
}

const isNewIn = (seen: Set<string>, text: string): boolean => seen.size < seen.add(text).size;

/** Terms that an entry must have if it has all of these tags and holds each of these texts. */
export function termsOfSearch(tags: readonly string[], texts: readonly string[]): string[] {
  const words = texts.flatMap((text) => text.split(' ')).filter(Boolean);
  const grams = words.flatMap((word) => gramsOf(word, Math.min(LONGEST_GRAM, word.length)));
  return [...new Set([...tagTerms(tags), ...grams, ...texts.flatMap(jointsOf).map(asLetters)])];
}

/** The same for a `searchable` name, which must stand as whole words. */
export function termsOfName(name: string): string[] {
  return [...new Set([...wholeWordTerms(name), ...termsOfSearch([], [name])])];
}
