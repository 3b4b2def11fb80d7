import { type Entry, pagesOf, type Played, type Replacement } from '#ledger';
import type { GameEvent } from '#ruleset';
import type { History } from './history.js';

/** What counts at one place (a seq) of the ledger, after every correction so far. */
export interface Standing {
  place: number;
  /** The entry that put it there: the one at the place, or its latest amendment or reroll. */
  entry: Entry;
  played: Played;
  events: GameEvent[];
}

/** What an entry puts in the ledger: at its own place or, for an amendment or a reroll, at the earlier entry's. */
export function standingOf(entry: Entry): Standing {
  const { command, rolls, waive, events, replaces } = entry.body;
  const redone = replaces?.find(({ played }) => played);
  if (redone?.played) return { place: redone.place, entry, played: redone.played, events: redone.events };
  return { place: entry.seq, entry, played: { command, rolls, waive }, events };
}

type Replaced = Map<number, { by: Entry; replacement: Replacement }>;

function noteReplacements(replaced: Replaced, by: Entry): void {
  for (const replacement of by.body.replaces ?? []) {
    if ((replaced.get(replacement.place)?.by.seq ?? 0) < by.seq) replaced.set(replacement.place, { by, replacement });
  }
}

/** Gives nothing for a voided entry, and nothing at the place of a correction itself. */
function standingAt(entry: Entry, replaced: Replaced): Standing | undefined {
  const latest = replaced.get(entry.seq);
  if (latest) return latest.replacement.played && standingOf(latest.by);
  return entry.body.replaces ? undefined : standingOf(entry);
}

/** Every place after `after`, oldest first, with the events that are folded there now. */
export async function* placesAfter(
  history: History,
  after: number,
): AsyncGenerator<{ place: number; events: GameEvent[]; standing?: Standing }> {
  const replaced: Replaced = new Map();
  for (const correction of await history.corrections(after)) noteReplacements(replaced, correction);
  for await (const page of pagesOf(history, after, history.seq)) {
    for (const entry of page) {
      const events = replaced.get(entry.seq)?.replacement.events ?? entry.body.events;
      yield { place: entry.seq, events, standing: standingAt(entry, replaced) };
    }
  }
}

/** What stands, newest place first. */
export async function* standingBackwards(history: History): AsyncGenerator<Standing> {
  const replaced: Replaced = new Map();
  for (let upTo = history.seq, size = 1; upTo > 0; upTo -= size, size = Math.min(size * 4, 256)) {
    for (const entry of (await history.read(Math.max(0, upTo - size), upTo)).toReversed()) {
      noteReplacements(replaced, entry);
      const standing = standingAt(entry, replaced);
      if (standing) yield standing;
    }
  }
}
