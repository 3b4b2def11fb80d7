import {
  type GameDefinition,
  type CampaignState,
  checkNesting,
  decide,
  type Decision,
  editionOf,
  History,
  Trace,
  OtherDice,
  RecordedRolls,
} from '#campaign';
import { allEvents, DamagedEntry, type Entry, StoreUnavailable, weigh } from '#ledger';
import { check, type Command, excerpt, isSame, type JsonObject, Refusal } from '#ruleset';
import { malformedEntry } from './body-shape.js';
import { compare, otherDice, refused, undecidable } from './differences.js';
import type { Fault } from './findings.js';
import { msg } from './locales/index.js';
import { Observation } from './observation.js';
import { type PastEntries, ReplayCache } from './replay-cache.js';

export interface Judgement {
  /** How the entry differs from what the rules make of it. */
  fault?: Fault;
  /** How much of what the rules needed is known: all, all but what a secret may have changed, or too little to say. */
  basis: 'whole' | 'partial' | 'none';
}

const SET_ASIDE = { entries: 512, bytes: 2 ** 21 };

/** A failure to read the source is not a fault of the entry that is being checked. */
function rethrowReadFailure(error: unknown): void {
  if (error instanceof StoreUnavailable || error instanceof DamagedEntry) throw error;
  if (error instanceof Error && 'syscall' in error) throw error;
}

/** Replays a campaign from entry 1. It applies the recorded events even of a faulty entry, so later entries are judged fairly. */
export class Replay {
  private readonly cache: ReplayCache;
  private readonly history: History;
  private weightSetAside = 0;

  constructor(
    readonly definition: GameDefinition,
    source: PastEntries,
    /** The entries so far whose bodies are missing. It grows as the audit goes on. */
    private readonly redacted: ReadonlySet<number>,
  ) {
    this.cache = new ReplayCache(source, redacted);
    this.history = new History(definition, this.cache, this.cache);
  }

  get state(): CampaignState {
    return this.history.state;
  }

  /** Decides the next entry's command again with its own dice. Gives a fault unless the result is this entry. */
  async judge(entry: Entry): Promise<Judgement> {
    const { seq, body } = entry;
    const seen = this.redacted.size > 0 ? new Observation(this.history, entry) : undefined;
    let fault: Fault | undefined;
    // Whether the fault is a refusal or a matter of secrecy, which can turn on who is in the cast.
    let turnsOnCast: boolean;
    try {
      const decision = await this.decide(seen?.history ?? this.history, entry);
      fault = compare(this.history, entry, decision);
      turnsOnCast = fault !== undefined && isSame(decision.events, body.events) && decision.secret !== !!body.secret;
    } catch (error) {
      rethrowReadFailure(error);
      turnsOnCast = !(error instanceof OtherDice);
      if (error instanceof Refusal) fault = refused(seq, error);
      else fault = error instanceof OtherDice ? otherDice(seq, error) : undecidable(seq);
    }
    if (fault && seen?.needsHiddenSheet) return { fault, basis: 'none' };
    return { fault, basis: seen?.dependsOnSecrets || (turnsOnCast && seen?.lookedUp) ? 'partial' : 'whole' };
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
      const { after } = await this.history.advance(entry);
      this.cache.note(entry);
      this.cache.keep({ seq: entry.seq, state: after });
      return undefined;
    } catch (error) {
      rethrowReadFailure(error);
      return malformedEntry(entry.seq, 'events');
    }
  }

  /** Leaves an entry for `catchUp`, which applies many at once several times faster. Says whether that is now due. */
  setAside(entry: Entry): boolean {
    this.cache.note(entry);
    this.cache.unapplied.push(entry);
    // Only an entry with long texts weighs much, and it has them in its command.
    this.weightSetAside += weigh(entry.body.command);
    return entry.seq % SET_ASIDE.entries === 0 || this.weightSetAside > SET_ASIDE.bytes;
  }

  async catchUp(): Promise<Fault | undefined> {
    const { cache, history } = this;
    const seq = history.seq + cache.unapplied.length;
    try {
      if (seq === history.seq) return undefined;
      await history.skipTo(seq);
      cache.keep({ seq, state: history.state });
      return undefined;
    } catch (error) {
      rethrowReadFailure(error);
      return malformedEntry(seq, 'events');
    } finally {
      cache.unapplied.length = this.weightSetAside = 0;
    }
  }

  private decide(history: History, entry: Entry): Promise<Decision> {
    const { command, secret, waive, rolls, setAside, actor } = entry.body;
    return decide({
      history,
      edition: editionOf(entry),
      request: { command: this.validate(command), secret, waive },
      sender: actor,
      rollSource: new RecordedRolls(rolls, setAside && Object.keys(setAside)),
      trace: new Trace(),
    });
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
