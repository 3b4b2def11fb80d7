import type { Odds, Roll, RollRequest } from '#dice';
import type { Played } from '#ledger';
import {
  type AnyRule,
  disclosesNpc,
  type Earlier,
  type Game,
  type GameEvent,
  type Play,
  refuse,
  type Words,
} from '#ruleset';
import type { Book } from '../book.js';
import { ruleWaived } from '../commands/waiver.js';
import type { CampaignState } from '../state.js';
import { RuleDice } from './dice.js';
import { findActive, findItem, newCharacterId } from './lookups.js';

/** A line of a rule's arithmetic, or a roll between such lines. */
export type Working = { words: Parameters<Play['explain']>[1]; gmOnly: boolean } | { roll: Roll };

/** What deciding leaves beside the events. None of it is stored. */
export class Notes {
  readonly workings: Working[] = [];
  /** The entries that the command answers. */
  readonly answers: number[] = [];
  /** The names of the rolls that only break a tie. */
  readonly tieBreaks = new Set<string>();
  odds?: { compute: () => Odds; gmOnly: boolean };
}

export interface Sitting {
  book: Book;
  /** The state just before `place`. */
  state: CampaignState;
  place: number;
  take: (request: RollRequest) => Roll;
  /** Whether a roll was made already and stands, when a command is decided again. */
  keeps?: (roll: string) => boolean;
  notes: Notes;
  earlier?: Earlier<Game>;
}

/** Decides one rule at one place, and gives its events with the rolls that it used. */
export function sit(
  sitting: Sitting,
  rule: AnyRule,
  played: Omit<Played, 'rolls'>,
): { events: GameEvent[]; rolls: Roll[] } {
  const { book, place, notes } = sitting;
  const { waive, twist = {} } = played;
  const rolls: Roll[] = [];
  const limits = new Set<string>();
  const dice = new RuleDice((request) => {
    if (rolls.some(({ name }) => name === request.name)) throw new Error(`${rule.type} rolls ${request.name} twice.`);
    const roll = sitting.take(request);
    rolls.push(roll);
    notes.workings.push({ roll });
    return roll;
  });

  const playOn = (table: CampaignState): Play => ({
    table,
    settings: table.settings,
    seq: place,
    dice,
    twist,
    character: (id) => findActive(table, id),
    item: findItem,
    newCharacterId: (character) => newCharacterId(table, place, character),
    limit(holds, code, about, words) {
      if (holds) return;
      if (waive === undefined) refuse(code, about, words, { waivable: true });
      limits.add(code);
    },
    explain: (about, words) => void notes.workings.push({ words, gmOnly: disclosesNpc(about) }),
    odds(about, compute, roll) {
      if (roll === undefined || !sitting.keeps?.(roll)) notes.odds ??= { compute, gmOnly: disclosesNpc(about) };
    },
    breaksTie: (roll) => void notes.tieBreaks.add(roll),
    answers: (seq) => void notes.answers.push(seq),
    earlier: () => sitting.earlier ?? refuse('nothing-to-answer', [], NOTHING_TO_ANSWER),
    after: (events) => book.evolve(table, events),
    from: (events) => playOn(book.evolve(table, events)),
    label: book.label,
  });

  const events = rule.decide(playOn(sitting.state), played.command.data as never);
  return {
    events: waive === undefined ? events : [...events, ruleWaived({ reason: waive, limits: [...limits] })],
    rolls,
  };
}

const NOTHING_TO_ANSWER: Words = {
  en: 'There is no earlier roll or blow for this to answer.',
  it: 'Non c’è un tiro o un colpo precedente a cui rispondere.',
};
