import {
  addedLaterTo,
  type CampaignState,
  type History,
  isDiary,
  isHidden,
  placesAfter,
  type Reader,
  speechOf,
  standingOf,
} from '#campaign';
import type { Roll } from '#dice';
import { type Entry, Pace } from '#ledger';
import type { Command, GameEvent, Speech } from '#ruleset';
import { speechFor } from '../recap/recap.js';

/** What stands at one place of the story, for a reader who sees it. */
export interface Moment {
  place: number;
  entry: Entry;
  session: number | null;
  command: Command;
  events: GameEvent[];
  rolls: Roll[];
  note?: string;
  speech: Speech;
  before: CampaignState;
  after: CampaignState;
  isSecret: boolean;
  isLate: boolean;
}

/** Goes through a campaign once, in the story's order and with its corrections, holding one page of entries at a time. */
export class Walk {
  private readonly places: ReturnType<typeof placesAfter>;

  private constructor(
    private readonly history: History,
    private readonly reader: Reader,
    private readonly asPlayed: History,
    /** The campaign at the place that the walk has reached. */
    public state: CampaignState,
  ) {
    this.places = placesAfter(history, asPlayed.seq);
  }

  static async after(history: History, reader: Reader, seq: number): Promise<Walk> {
    return new Walk(history, reader, await history.rewoundTo(seq), await history.stateAt(seq));
  }

  /** The moments up to and at `last`. Those that were added to an earlier session are left for `late`. */
  async *until(last: number): AsyncGenerator<Moment> {
    const { history, reader, asPlayed } = this;
    const { definition } = history;
    while (asPlayed.seq < last) {
      const next = await this.places.next();
      if (next.done) return;
      const { place, entry: own, events, standing } = next.value;
      const played = await asPlayed.advance(own);
      const before = this.state;
      const after = (this.state = definition.evolve(before, events));
      const entry = standing?.entry ?? played.entry;
      // What a reroll cost has no standing of its own, but is part of the story.
      const command = standing?.played.command ?? (entry.body.replaces && entry.body.command);
      if (!command || events.length === 0 || !this.isTold(command) || addedLaterTo(events) !== undefined) continue;
      if (!this.sees(entry) || this.isPrivate(played.entry)) continue;
      yield {
        ...{ place, entry, command, events, before, after },
        session: (after.session ?? before.session)?.number ?? null,
        rolls: standing?.played.rolls ?? [],
        note: this.sees(played.entry) ? played.entry.body.note : undefined,
        speech: speechFor(definition, reader, { entry, before, after }, played),
        isSecret: isHidden(history.state, entry),
        isLate: false,
      };
    }
  }

  /** Of these entries, those that were added to a session after its end. */
  async *late(seqs: readonly number[], session: number): AsyncGenerator<Moment> {
    const { history, state } = this;
    const pace = new Pace();
    for (const seq of seqs) {
      if (pace.isDue) await pace.giveWay();
      const { entry, place, events, played } = standingOf((await history.entry(seq))!);
      if (addedLaterTo(events) !== session || !this.sees(entry)) continue;
      if (place !== seq && this.isPrivate((await history.entry(place))!)) continue;
      yield {
        ...{ place, entry, session, events, before: state, after: state },
        command: played.command,
        rolls: played.rolls,
        note: place === seq ? entry.body.note : undefined,
        speech: speechOf(history.definition, state),
        isSecret: isHidden(history.state, entry),
        isLate: true,
      };
    }
  }

  /** Voids, disputes and the like keep the record, and are no part of the story. */
  private isTold({ type }: Command): boolean {
    return this.history.definition.rules.has(type);
  }

  /** A book is made to be passed on, so not even the GM's has the players' diaries. */
  private isPrivate(entry: Entry): boolean {
    return isDiary(entry) && isHidden(this.history.state, entry);
  }

  private sees(entry: Entry): boolean {
    return this.reader.seesEntry(entry, this.history.state) && !this.isPrivate(entry);
  }
}
