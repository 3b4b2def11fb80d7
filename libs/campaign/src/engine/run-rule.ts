import type { Roll, RollRequest } from '#dice';
import type { Played } from '#ledger';
import {
  type AnyRule,
  cast,
  coinsOf,
  disclosesNpc,
  type Earlier,
  findNamed,
  type Game,
  type GameEvent,
  moneyWords,
  type Play,
  refuse,
  type Words,
} from '#ruleset';
import { msg } from '../locales/index.js';
import type { Edition } from '../state/edition.js';
import type { GameDefinition } from '../state/game-definition.js';
import { findActive, findItem, newCharacterId } from '../state/lookups.js';
import type { CampaignState } from '../state/state.js';
import { RuleDice } from './rolls/rule-dice.js';
import type { Trace } from './trace.js';
import { ruleWaived } from './waiver.js';

/** What one run of a rule draws on. */
export interface RuleContext {
  definition: GameDefinition;
  edition: Edition;
  /** The state just before `place`. */
  state: CampaignState;
  place: number;
  take: (request: RollRequest) => Roll;
  /** When a command is decided again: the names of the rolls for which `take` has given the earlier dice. */
  kept?: ReadonlySet<string>;
  trace: Trace;
  earlier?: Earlier<Game>;
}

/** Decides one rule at one place, and gives its events with the rolls that it used. */
export function runRule(
  context: RuleContext,
  rule: AnyRule,
  played: Omit<Played, 'rolls'>,
): { events: GameEvent[]; rolls: Roll[] } {
  const { definition, edition, place, trace } = context;
  const { waive, twist = {} } = played;
  const rolls: Roll[] = [];
  const limits = new Set<string>();
  const dice = new RuleDice((request) => {
    if (rolls.some(({ name }) => name === request.name)) throw new Error(`${rule.type} rolls ${request.name} twice.`);
    const roll = context.take(request);
    rolls.push(roll);
    trace.lines.push({ roll });
    return roll;
  });

  const playOn = (state: CampaignState): Play => ({
    state,
    table: state,
    settings: state.settings,
    seq: place,
    version: edition.version,
    format: edition.format,
    dice,
    twist,
    character: (id) => findActive(state, id),
    item: findItem,
    newCharacterId(character) {
      const namesake = findNamed(cast(state), character.name);
      if (namesake) {
        const words = msg('Another character is already called {name}.', { name: namesake.name });
        trace.warnings.push({ words, gmOnly: disclosesNpc([namesake]) });
      }
      return newCharacterId(state, place, character);
    },
    limit(holds, code, about, words) {
      if (holds) return;
      if (waive === undefined) refuse(code, about, words, { waivable: true });
      limits.add(code);
    },
    explain: (about, words) => void trace.lines.push({ words, gmOnly: disclosesNpc(about) }),
    warn: (about, words) => void trace.warnings.push({ words, gmOnly: disclosesNpc(about) }),
    odds: (about, compute, roll) =>
      void trace.odds.push({ about, compute, roll, rolls, made: rolls.length, kept: context.kept }),
    totals: (about, compute) => void (trace.totals ??= { compute, gmOnly: disclosesNpc(about) }),
    breaksTie: (roll) => void trace.tieBreaks.add(roll),
    answers: (seq) => void trace.answers.push(seq),
    earlier: () => context.earlier ?? refuse('nothing-to-answer', [], NOTHING_TO_ANSWER),
    after: (events) => definition.evolve(state, events),
    from: (events) => playOn(definition.evolve(state, events)),
    label: definition.label,
    money: (amount) => moneyWords(amount, coinsOf(definition.ruleSet.layout, state.settings)),
  });

  const events = rule.decide(playOn(context.state), played.command.data as never);
  return {
    events: waive === undefined ? events : [...events, ruleWaived({ reason: waive, limits: [...limits] })],
    rolls,
  };
}

const NOTHING_TO_ANSWER: Words = msg('There is no earlier roll or blow for this to answer.');
