// States share whatever did not change, but adding one page of lore or one character copies the record of them all.
// So a run of states can weigh far more than its entries, and whatever keeps one counts these bytes too.

import { mayDiffer } from './large-cast.js';
import type { CampaignState } from './state.js';

const PER_OBJECT = 32;
const PER_SLOT = 8;
/** V8 keeps a record with many keys as a hash table, with room to spare. */
const HASH_TABLE = { from: 100, perKey: 64 };
/** The most that a large cast's map of changed characters takes. Each state has its own. */
const LAYER = 4000;

type Node = Record<string, unknown>;

function copiedIn(before: unknown, after: unknown): number {
  if (before === after || typeof after !== 'object' || after === null) return 0;
  let [bytes, keys] = [PER_OBJECT, 0];
  if (Array.isArray(after))
    for (; keys < after.length; keys++) bytes += copiedIn((before as unknown[] | undefined)?.[keys], after[keys]);
  else
    for (const key in after) {
      bytes += copiedIn((before as Node | undefined)?.[key], (after as Node)[key]);
      keys++;
    }
  return bytes + keys * (keys >= HASH_TABLE.from && !Array.isArray(after) ? HASH_TABLE.perKey : PER_SLOT);
}

/** About how many bytes of heap `after` does not share with `before`. Its texts are not counted: they are an entry's. */
export function copiedBytes(before: CampaignState, after: CampaignState): number {
  const [was, is] = [before.characters, after.characters];
  const changed = was === is ? undefined : mayDiffer(was, is);
  if (!changed) return copiedIn(before, after);
  const rest = LAYER + copiedIn(before, { ...after, characters: was });
  return changed.reduce((bytes, id) => bytes + copiedIn(was[id], is[id]), rest);
}
