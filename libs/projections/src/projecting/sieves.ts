import type { Range } from '../finding/find.js';
import { blockSize, FAN_OUT, Sieve, TOP_LEVEL } from '../finding/sieve.js';
import { SieveRow } from '../schema/entities.js';
import type { Ink } from './ink.js';

/** Makes the sieves of the blocks that some new entries have filled. */
export async function writeSieves(ink: Ink, { after, upTo }: Range): Promise<void> {
  for (let level = 0; level <= TOP_LEVEL; level++) {
    const size = blockSize(level);
    for (let block = Math.floor(after / size); (block + 1) * size <= upTo; block++) {
      const sieve = level === 0 ? await sieveOfEntries(ink, block) : await sieveOfSieves(ink, level - 1, block);
      await ink.insert(SieveRow, [{ level, block, bits: sieve.toString() }]);
    }
  }
}

async function sieveOfEntries(ink: Ink, block: number): Promise<Sieve> {
  const rows = await ink.run<{ tags: string; words: string }>(
    'SELECT tags, words FROM projected_entries WHERE projection = ? AND seq > ? AND seq <= ?',
    block * blockSize(0),
    (block + 1) * blockSize(0),
  );
  const sieve = new Sieve();
  for (const tags of new Set(rows.map((row) => row.tags))) sieve.addTags(tags.split('\n'));
  for (const words of new Set(rows.map((row) => row.words))) sieve.addWords(words);
  return sieve;
}

async function sieveOfSieves(ink: Ink, level: number, block: number): Promise<Sieve> {
  const rows = await ink.run<{ bits: string }>(
    'SELECT bits FROM projected_sieves WHERE projection = ? AND level = ? AND block >= ? AND block < ?',
    level,
    block * FAN_OUT,
    (block + 1) * FAN_OUT,
  );
  const sieve = new Sieve();
  for (const { bits } of rows) sieve.addAll(Sieve.parse(bits));
  return sieve;
}
