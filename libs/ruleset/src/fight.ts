import type { GameEvent } from './event.js';
import { Nothing } from './fields/decorators.js';
import { refuse } from './refusal.js';
import type { Rule } from './rule.js';
import type { Game, GameState } from './state.js';

/** The game's own record of its fight. Refuses when there is none. */
export function underWay<T>(fight: T | null | undefined): T {
  return (
    fight ??
    refuse('no-fight', [], {
      en: 'No fight is under way. The GM starts one first.',
      it: 'Non c’è uno scontro in corso. Prima deve cominciarlo il master.',
    })
  );
}

/** `EndFight`, for a game that says where it keeps its fight and which event clears it. */
export function endFightRule<G extends Game>(
  fightOn: (state: GameState<G>) => unknown,
  ended: (data: Nothing) => GameEvent,
): Rule<G, Nothing> {
  return {
    type: 'EndFight',
    label: { en: 'End the fight', it: 'Chiudi lo scontro' },
    data: Nothing,
    decide({ state }) {
      underWay(fightOn(state));
      return [ended({})];
    },
  };
}
