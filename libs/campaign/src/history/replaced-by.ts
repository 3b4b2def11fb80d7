import type { Entry } from '#ledger';

/** What a correction does to `voidedBy`: the entry that now replaces each one, or null for one that counts again. */
export function replacedBy({ seq, body: { replaces = [] } }: Entry): Map<number, number | null> {
  const marks = new Map<number, number | null>();
  for (const { entry, restores } of replaces) {
    // When a correction comes back, it is that one which replaces the entry, and not the undo that brought it back.
    if (restores !== undefined && restores > entry) marks.set(entry, restores);
    else if (!marks.has(entry)) marks.set(entry, seq);
  }
  for (const { restores } of replaces) if (restores !== undefined) marks.set(restores, null);
  return marks;
}

/** The entries that stand replaced after these corrections, oldest first, with the entry that replaces each. */
export function replacedAfter(corrections: readonly Entry[]): Map<number, number> {
  const replaced = new Map<number, number>();
  for (const correction of corrections) {
    for (const [seq, by] of replacedBy(correction)) {
      if (by === null) replaced.delete(seq);
      else replaced.set(seq, by);
    }
  }
  return replaced;
}
