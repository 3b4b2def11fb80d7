import { defineEvent, type EventType, type GameEvent } from './event.js';
import { Nothing } from './fields/decorators.js';
import { msg } from './locales/index.js';
import { refuse } from './refusal.js';
import type { Rule } from './rule.js';
import type { Game, GameState } from './state.js';

/** The game's own record of its fight. Refuses when there is none. */
export function underWay<T>(fight: T | null | undefined): T {
  return fight ?? refuse('no-fight', [], msg('No fight is under way. The GM starts one first.'));
}

/** `StartFight`, for a game that says who can fight and how they are put in order. */
export function startFightRule<G extends Game, D extends object>(
  rule: Pick<Rule<G, D>, 'data' | 'decide'>,
): Rule<G, D> {
  return {
    type: 'StartFight',
    label: msg('Start a fight'),
    rolls: ['initiative'],
    ...rule,
  };
}

/** `FightEnded`, for a game that says what the end of a fight clears. */
export function fightEndedEvent<G extends Game>(evolve: (state: GameState<G>) => void): EventType<G, Nothing> {
  return defineEvent<G, Nothing>({
    type: 'FightEnded',
    data: Nothing,
    evolve,
    words: () => msg('The fight is over.'),
  });
}

/** `EndFight`, for a game that says where it keeps its fight and which event clears it. */
export function endFightRule<G extends Game>(
  fightOn: (state: GameState<G>) => unknown,
  ended: (data: Nothing) => GameEvent,
): Rule<G, Nothing> {
  return {
    type: 'EndFight',
    label: msg('End the fight'),
    data: Nothing,
    decide({ state }) {
      underWay(fightOn(state));
      return [ended({})];
    },
  };
}
