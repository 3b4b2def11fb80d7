import { createHash } from 'node:crypto';
import type { Runs } from '#api';

type Item = string | { id: string };

/** About how many runs an answer has at most, which bounds the address that names them all. */
const MOST_RUNS = 200;
const DIGEST_LENGTH = 10;

/** FNV-1a's high bits, as a number from 0 to 1. */
function scatter(id: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < id.length; index++) hash = Math.imul(hash ^ id.charCodeAt(index), 0x01000193);
  return (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/** An id, and not a position, ends a run, so an item added in the middle changes no other run. */
function* runsOf(items: Item[], usualLength: number): Generator<Item[]> {
  let start = 0;
  for (const [index, item] of items.entries()) {
    if (index < items.length - 1 && scatter(typeof item === 'string' ? item : item.id) * usualLength >= 1) continue;
    yield items.slice(start, index + 1);
    start = index + 1;
  }
}

/** By a run's first item. A sheet that has not changed is the same object as in the last answer. */
const digests = new WeakMap<object, { items: Item[]; digest: string }>();

function digestOf(items: Item[]): string {
  const [first] = items;
  const known = typeof first === 'object' ? digests.get(first) : undefined;
  if (known?.items.length === items.length && known.items.every((item, at) => item === items[at])) return known.digest;
  const digest = createHash('sha256').update(JSON.stringify(items)).digest('base64url').slice(0, DIGEST_LENGTH);
  if (typeof first === 'object') digests.set(first, { items, digest });
  return digest;
}

/**
 * Leaves out of an answer's lists the runs that the reader has. It looks only at the answer, so it tells no secret, and
 * is right whatever happened meanwhile: a gap, a correction, new settings or a hidden entry.
 */
export function withoutKnown<List extends string, Answer extends Record<List, Item[]>>(
  answer: Answer,
  lists: List[],
  known: string | undefined,
): Answer & { runs?: Runs } {
  if (known === undefined) return answer;
  const had = new Set(known.split('.'));
  const count = lists.reduce((sum, list) => sum + answer[list].length, 0);
  const usualLength = 2 ** Math.ceil(Math.log2(Math.max(1, count / MOST_RUNS)));
  const runs: Runs = {};
  const sent: Record<string, Item[]> = {};
  for (const list of lists) {
    const cut = [...runsOf(answer[list], usualLength)].map((items) => ({
      items,
      digest: digestOf(items),
    }));
    runs[list] = cut.map(({ digest, items }) => ({ digest, length: items.length }));
    sent[list] = cut.flatMap(({ digest, items }) => (had.has(digest) ? [] : items));
  }
  return { ...answer, ...sent, runs };
}
