import { type Entry, Pace, pagesOf, type Played, type Replacement } from '#ledger';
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

/** The corrections that have been read so far, in any order, and the latest replacement of each place. */
class Corrections {
  private readonly entries = new Map<number, Entry>();
  private readonly latest = new Map<number, { by: number; replacement: Replacement }>();

  note(entry: Entry): void {
    for (const replacement of entry.body.replaces ?? []) {
      this.entries.set(entry.seq, entry);
      if ((this.latest.get(replacement.place)?.by ?? 0) < entry.seq)
        this.latest.set(replacement.place, { by: entry.seq, replacement });
    }
  }

  eventsAt({ seq, body }: Entry): GameEvent[] {
    return this.latest.get(seq)?.replacement.events ?? body.events;
  }

  /** Gives nothing for a voided entry, and nothing at the place of a correction itself. */
  standingAt(entry: Entry): Standing | undefined {
    const latest = this.latest.get(entry.seq);
    const holder = latest?.replacement.restores ?? latest?.by ?? entry.seq;
    if (holder === entry.seq) return entry.body.replaces ? undefined : standingOf(entry);
    const correction = this.entries.get(holder);
    const standing = correction && standingOf(correction);
    return standing?.place === entry.seq ? standing : undefined;
  }
}

/** Every place after `after`, oldest first, with its own entry and the events that are folded there now. Other work has its turns between them. */
export async function* placesAfter(
  history: History,
  after: number,
): AsyncGenerator<{ place: number; entry: Entry; events: GameEvent[]; standing?: Standing }> {
  const [corrections, pace] = [new Corrections(), new Pace()];
  for (const correction of await history.corrections(after)) corrections.note(correction);
  for await (const page of pagesOf(history, after, history.seq)) {
    for (const entry of page) {
      if (pace.isDue) await pace.giveWay();
      yield { place: entry.seq, entry, events: corrections.eventsAt(entry), standing: corrections.standingAt(entry) };
    }
  }
}

/** What stands, newest place first. */
export async function* standingBackwards(history: History): AsyncGenerator<Standing> {
  const corrections = new Corrections();
  for (let upTo = history.seq, size = 1; upTo > 0; upTo -= size, size = Math.min(size * 4, 256)) {
    for (const entry of (await history.read(Math.max(0, upTo - size), upTo)).toReversed()) {
      corrections.note(entry);
      const standing = corrections.standingAt(entry);
      if (standing) yield standing;
    }
  }
}
