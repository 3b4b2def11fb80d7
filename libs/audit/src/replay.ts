import {
  type GameDefinition,
  type CampaignState,
  checkNesting,
  decide,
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
import { Memory } from './memory.js';

/** A failure to read says nothing about the entry in hand. */
function rethrowIfNotTheEntrys(error: unknown): void {
  if (error instanceof StoreUnavailable || error instanceof DamagedEntry) throw error;
  if (error instanceof Error && 'syscall' in error) throw error;
}

/** The campaign played again from entry 1. It goes on from what is on record, so one forgery does not condemn the rest. */
export class Replay {
  private readonly memory: Memory;
  private readonly history: History;

  constructor(
    readonly definition: GameDefinition,
    source: Pick<EntrySource, 'read'>,
  ) {
    this.memory = new Memory(source);
    this.history = new History(definition, this.memory, this.memory);
  }

  get state(): CampaignState {
    return this.history.state;
  }

  /** Decides the next entry's command again with its own dice. Nothing when that gives just this entry. */
  async judge(entry: Entry): Promise<Fault | undefined> {
    const { seq, body } = entry;
    const { history } = this;
    try {
      const request = { command: this.validate(body.command), secret: body.secret, waive: body.waive };
      const rollSource = new RecordedRolls(body.rolls, body.setAside && Object.keys(body.setAside));
      return compare(
        history,
        entry,
        await decide({ history, request, sender: body.actor, rollSource, trace: new Trace() }),
      );
    } catch (error) {
      rethrowIfNotTheEntrys(error);
      if (error instanceof Refusal) return refused(seq, error);
      return error instanceof OtherDice ? otherDice(seq, error) : undecidable(seq);
    }
  }

  /** Events that the rules did not vouch for must at least have their shapes before they touch the state. */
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
      this.memory.note(entry, (await this.history.advance(entry)).after);
      return undefined;
    } catch (error) {
      rethrowIfNotTheEntrys(error);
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
