import { characterOn, type Combatant, type Scene } from '#ruleset';
import type { DispariState } from '../game.js';
import { waitingAttacks } from './declared.js';
import { turnOf } from './round.js';
import { whoIsFirst } from './scene.js';

/** The dice left are known only after a first action, since they depend on the pools that the round brings. */
export function viewScene(state: DispariState): Scene | undefined {
  const { scene } = state.game;
  if (!scene) return undefined;
  const side = (kind: string): Combatant[] =>
    scene.combatants.flatMap(({ character, initiative }) => {
      const person = characterOn(state, character);
      if (person?.kind !== kind || person.retired) return [];
      const { spent, largestPool } = turnOf(state, character);
      const { attackDice, defenceDice } = person.stance ?? {};
      const figures = Object.entries({ diceSpent: spent || undefined, attackDice, defenceDice }).filter(
        (figure): figure is [string, number] => figure[1] !== undefined,
      );
      const diceLeft = largestPool > 0 ? Math.max(0, largestPool - spent) : undefined;
      return [{ character, initiative, diceLeft, figures: Object.fromEntries(figures) }];
    });
  return {
    round: scene.round,
    note: whoIsFirst(scene.playersFirst),
    combatants: (scene.playersFirst ? ['pc', 'npc'] : ['npc', 'pc']).flatMap(side),
    pending: waitingAttacks(state),
  };
}
