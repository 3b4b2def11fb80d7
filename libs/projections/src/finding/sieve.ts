import { withPairs } from './tags.js';

/** Level 0 has a sieve for each block of entries, and each level above one for `FAN_OUT` of those below. */
export const FAN_OUT = 8;
export const TOP_LEVEL = 3;
export const blockSize = (level: number): number => 512 * FAN_OUT ** level;

// Tags, short runs of letters and long runs have a part each, so that rich prose cannot crowd out the others.
const PART_BITS = 2 ** 15;
const [TAGS, SHORT_RUNS, LONG_RUNS] = [0, PART_BITS, 2 * PART_BITS];
const BYTES = (3 * PART_BITS) / 8;
const [SHORT, LONG] = [3, 6];

const SEED = 0x811c9dc5;
const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x9e3779b1) ^ (hash >>> 13);
const bitOf = (hash: number): number => Math.imul(hash, 0x85ebca6b) >>> 17;

/** A Bloom filter of the tags and runs of letters in some entries. It can tell for sure that a search is not in them. */
export class Sieve {
  constructor(private readonly bytes = Buffer.alloc(BYTES)) {}

  static parse(bits: string): Sieve {
    return new Sieve(Buffer.from(bits, 'base64'));
  }

  addTags(tags: readonly string[]): this {
    for (const each of withPairs(tags)) {
      let hash = SEED;
      for (let index = 0; index < each.length; index++) hash = mix(hash, each.charCodeAt(index));
      this.set(TAGS + bitOf(hash));
      this.set(TAGS + bitOf(mix(hash, 1)));
    }
    return this;
  }

  /** Every run of 1 to `SHORT` letters and of `LONG`, so whatever a part of the text adds, the whole has added. */
  addWords(words: string): this {
    for (let start = 0; start < words.length; start++) {
      const longest = Math.min(LONG, words.length - start);
      for (let length = 1, hash = SEED; length <= longest; length++) {
        hash = mix(hash, words.charCodeAt(start + length - 1));
        if (length <= SHORT) this.set(SHORT_RUNS + bitOf(hash));
        else if (length === LONG) this.set(LONG_RUNS + bitOf(hash));
      }
    }
    return this;
  }

  addAll({ bytes }: Sieve): void {
    for (let index = 0; index < BYTES; index++) this.bytes[index]! |= bytes[index]!;
  }

  /** A test of whether another sieve has all that this one has. */
  asProbe(): (other: Sieve) => boolean {
    const marked: [index: number, bits: number][] = [];
    for (let index = 0; index < BYTES; index++) if (this.bytes[index]) marked.push([index, this.bytes[index]!]);
    return ({ bytes }) => marked.every(([index, bits]) => (bytes[index]! & bits) === bits);
  }

  toString(): string {
    return this.bytes.toString('base64');
  }

  private set(bit: number): void {
    this.bytes[bit >>> 3]! |= 1 << (bit & 7);
  }
}
