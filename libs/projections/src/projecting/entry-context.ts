import { type Change, changesOf, entryRevealed, type GameDefinition, speechOf, type Transition } from '#campaign';
import type { Entry } from '#ledger';
import type { Speech } from '#ruleset';
import { AUDIENCES } from '../visibility/visible-rows.js';

/** The entries with `after < seq <= upTo`. */
export interface Range {
  after: number;
  upTo: number;
}

/** An entry that is being projected, with what several read models need of it, each worked out once. */
export class EntryContext {
  readonly entry: Entry;
  private readonly cached: { speech?: Speech; named?: ReadonlySet<string>; changes?: readonly Change[] } = {};

  constructor(
    readonly definition: GameDefinition,
    readonly transition: Transition,
  ) {
    this.entry = transition.entry;
  }

  get speech(): Speech {
    return (this.cached.speech ??= speechOf(this.definition, this.transition.after, this.transition.before));
  }

  /** The characters that the entry names. */
  get named(): ReadonlySet<string> {
    return (this.cached.named ??= this.definition.namedIn(this.entry.body));
  }

  /** The changes to the sheets, as a GM sees them. */
  get changes(): readonly Change[] {
    return (this.cached.changes ??= changesOf(this.definition, this.transition, AUDIENCES.gm));
  }

  /** The entries that this one replaces. */
  get replaced(): number[] {
    const { replaces } = this.entry.body;
    return replaces ? [...new Set(replaces.map(({ entry }) => entry))] : [];
  }

  /** The entries that count again after this undo. */
  get restored(): number[] {
    const { replaces } = this.entry.body;
    return replaces ? [...new Set(replaces.flatMap(({ restores }) => restores ?? []))] : [];
  }

  /** The ranges of entries whose secrets this one reveals. */
  get revealed(): Range[] {
    return rangesRevealedBy(this.transition);
  }
}

export function rangesRevealedBy({ entry: { body }, before }: Transition): Range[] {
  return entryRevealed.in(body.events).flatMap(({ entry, upTo = 0, except = [] }) => {
    if (entry) return [{ after: entry - 1, upTo: entry }];
    // The stretches between the diaries, which stay closed.
    return [before.revealed.upTo, ...except]
      .map((after, index) => ({ after, upTo: (except[index] ?? upTo + 1) - 1 }))
      .filter((range) => range.after < range.upTo);
  });
}
