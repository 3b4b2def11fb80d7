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
    const after = this.transition.before.revealed.upTo;
    return entryRevealed
      .in(this.entry.body.events)
      .map(({ entry, upTo = 0 }) => (entry ? { after: entry - 1, upTo: entry } : { after, upTo }));
  }
}
