import type { Entry, Replacement } from '#ledger';
import type { GameEvent } from '#ruleset';
import type { Snapshot } from './snapshot.js';

/** Rerolls and undo reach back a few entries, so about this many are kept in memory, if their states are light. */
export const RECENT = 64;

export type ByPlace = ReadonlyMap<number, GameEvent[]>;

/** Of two for one place, the later counts. */
export const byPlace = (replacements: readonly Replacement[]): ByPlace =>
  new Map(replacements.map((each) => [each.place, each.events]));

/** What is asked of a history to find where a fold may start. */
interface Past {
  latestSnapshot(atOrBefore: number): Promise<Snapshot>;
  corrections(after: number, upTo: number): Promise<Entry[]>;
  changesNothing(replacement: Replacement): Promise<boolean>;
}

/** The latest snapshot that no correction up to `asOf` or in `more` reaches, and the replacements to apply after it. */
export async function foldStart(
  past: Past,
  place: number,
  asOf: number,
  more: readonly Replacement[],
): Promise<{ base: Snapshot; standing: ByPlace }> {
  let replacements = [...more];
  let readBackTo = asOf;
  let base: Snapshot | undefined;
  for (;;) {
    const untouched = await lastUntouched(past, base?.seq ?? place, replacements);
    if (base && base.seq <= untouched) return { base, standing: byPlace(replacements) };
    base = await past.latestSnapshot(untouched);
    const earlier = await past.corrections(base.seq, readBackTo);
    replacements = [...earlier.flatMap(({ body }) => body.replaces ?? []), ...replacements];
    readBackTo = base.seq;
  }
}

/** The latest place, up to `place`, whose state no replacement changes. Mending an old note must not cost a long fold. */
async function lastUntouched(past: Past, place: number, replacements: readonly Replacement[]): Promise<number> {
  let untouched = place;
  for (const each of replacements) {
    if (each.place > untouched || (place - each.place > RECENT && (await past.changesNothing(each)))) continue;
    untouched = each.place - 1;
  }
  return untouched;
}
