import {
  type GameDefinition,
  type CampaignState,
  checkNesting,
  decide,
  editionOf,
  History,
  Trace,
  OtherDice,
  RecordedRolls,
} from '#campaign';
import { allEvents, DamagedEntry, type Entry, type EntrySource, StoreUnavailable } from '#ledger';
import { check, type Command, excerpt, type JsonObject, Refusal } from '#ruleset';
import { malformedEntry } from './body-shape.js';
import { compare, otherDice, refused, undecidable } from './differences.js';
import type { Fault } from './findings.js';
import { msg } from './locales/index.js';
import { ReplayCache } from './replay-cache.js';

/** A failure to read the source is not a fault of the entry that is being checked. */
function rethrowReadFailure(error: unknown): void {
  if (error instanceof StoreUnavailable || error instanceof DamagedEntry) throw error;
  if (error instanceof Error && 'syscall' in error) throw error;
}

/** Replays a campaign from entry 1. It applies the recorded events even of a faulty entry, so later entries are judged fairly. */
export class Replay {
  private readonly cache: ReplayCache;
  private readonly history: History;

  constructor(
    readonly definition: GameDefinition,
    source: Pick<EntrySource, 'read'>,
  ) {
    this.cache = new ReplayCache(source);
    this.history = new History(definition, this.cache, this.cache);
  }

  get state(): CampaignState {
    return this.history.state;
  }

  /** Decides the next entry's command again with its own dice. Gives a fault unless the result is this entry. */
  async judge(entry: Entry): Promise<Fault | undefined> {
    const { seq, body } = entry;
    const { history } = this;
    try {
      const request = { command: this.validate(body.command), secret: body.secret, waive: body.waive };
      const rollSource = new RecordedRolls(body.rolls, body.setAside && Object.keys(body.setAside));
      return compare(
        history,
        entry,
        await decide({
          history,
          edition: editionOf(entry),
          request,
          sender: body.actor,
          rollSource,
          trace: new Trace(),
        }),
      );
    } catch (error) {
      rethrowReadFailure(error);
      if (error instanceof Refusal) return refused(seq, error);
      return error instanceof OtherDice ? otherDice(seq, error) : undecidable(seq);
    }
  }

  /** Validates events that the rules did not reproduce, before they are applied to the state. */
  checkEvents({ seq, body }: Entry): Fault | undefined {
    for (const { type, data } of allEvents(body)) {
      const known = this.definition.events.get(type);
      if (!known && body.rules > this.definition.ruleSet.version) return newerEvent(seq, type);
      if (!known) return malformedEntry(seq, type);
      try {
        check(known.data, data);
      } catch {
        return malformedEntry(seq, type);
      }
    }
    return undefined;
  }

  async advance(entry: Entry): Promise<Fault | undefined> {
    try {
      this.cache.note(entry, (await this.history.advance(entry)).after);
      return undefined;
    } catch (error) {
      rethrowReadFailure(error);
      return malformedEntry(entry.seq, 'events');
    }
  }

  private validate({ type, data }: Command): Command {
    checkNesting(data);
    return { type, data: check(this.definition.command(type).data, data, 'data') as JsonObject };
  }
}

function newerEvent(seq: number, type: string): Fault {
  return {
    kind: 'newer-format',
    words: msg(
      'Entry {seq} has the event {type}, which is newer than this Libro Mastro can read. Upgrade Libro Mastro to open it.',
      { seq, type: excerpt(type) },
    ),
  };
}
