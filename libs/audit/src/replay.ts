import { type Book, type CampaignState, decide, History, Notes, OtherDice, readOrder, RecordedCup } from '#campaign';
import { allEvents, DamagedEntry, type Entry, type EntrySource, StoreUnavailable } from '#ledger';
import { check, type Command, excerpt, Refusal } from '#ruleset';
import { LRUCache } from 'lru-cache';
import { malformedEntry } from './body-shape.js';
import { compare, otherDice, refused, undecidable } from './differences.js';
import type { Fault } from './findings.js';
import { Memory } from './memory.js';

const REMEMBERED_COMMANDS = { max: 5000, maxSize: 2 ** 22, sizeCalculation: (_: Command, text: string) => text.length };

/** A failure to read says nothing about the entry in hand. */
function rethrowIfNotTheEntrys(error: unknown): void {
  if (error instanceof StoreUnavailable || error instanceof DamagedEntry) throw error;
  if (error instanceof Error && 'syscall' in error) throw error;
}

/** The campaign played again from entry 1. It goes on from what is on record, so one forgery does not condemn the rest. */
export class Replay {
  private readonly memory: Memory;
  private readonly history: History;
  /** A table sends the same few commands over and over, and validating one costs more than deciding it. */
  private readonly validated = new LRUCache<string, Command>(REMEMBERED_COMMANDS);

  constructor(
    readonly book: Book,
    source: Pick<EntrySource, 'read'>,
  ) {
    this.memory = new Memory(source);
    this.history = new History(book, this.memory, this.memory);
  }

  get state(): CampaignState {
    return this.history.state;
  }

  /** Decides the next entry's command again with its own dice. Nothing when that gives just this entry. */
  async judge(entry: Entry): Promise<Fault | undefined> {
    const { seq, body } = entry;
    const { history } = this;
    try {
      const order = { command: this.validate(body.command), secret: body.secret, waive: body.waive };
      const cup = new RecordedCup(body.rolls, body.setAside && Object.keys(body.setAside));
      return compare(history, entry, await decide({ history, order, sender: body.actor, cup, notes: new Notes() }));
    } catch (error) {
      rethrowIfNotTheEntrys(error);
      if (error instanceof Refusal) return refused(seq, error);
      return error instanceof OtherDice ? otherDice(seq, error) : undecidable(seq);
    }
  }

  /** Events that the rules did not vouch for must at least have their shapes before they touch the state. */
  checkEvents({ seq, body }: Entry): Fault | undefined {
    for (const { type, data } of allEvents(body)) {
      const known = this.book.events.get(type);
      if (!known && body.rules > this.book.ruleSet.version) return newerEvent(seq, type);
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

  private validate(command: Command): Command {
    const text = JSON.stringify(command);
    let valid = this.validated.get(text);
    if (!valid) this.validated.set(text, (valid = readOrder(this.book, command).command));
    return valid;
  }
}

function newerEvent(seq: number, type: string): Fault {
  return {
    kind: 'newer-format',
    words: {
      en: `Entry ${seq} has the event ${excerpt(type)}, which is newer than this Libro Mastro can read. Upgrade Libro Mastro to open it.`,
      it: `La voce ${seq} contiene l’evento ${excerpt(type)}, più recente di ciò che questo Libro Mastro sa leggere. Aggiorna Libro Mastro per aprirla.`,
    },
  };
}
