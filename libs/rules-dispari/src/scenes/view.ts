import { characterOn, type Combatant, type PendingAttack, type Scene } from '#ruleset';
import type { DispariState } from '../game.js';
import type { Declaration } from '../state.js';
import { turnOf } from './round.js';
import { whoIsFirst } from './scene.js';

function pendingOf({ entry, attacker, target }: Declaration): PendingAttack {
  const ask = ['defender.profession', 'defender.actionDice', 'defender.spendLuck'];
  return {
    entry,
    attacker,
    target,
    answer: { command: 'AnswerAttack', data: { entry, defender: { character: target } }, ask },
  };
}

/** The dice left are known only after a first action, since they depend on the pools that the round brings. */
export function viewScene(state: DispariState): Scene | undefined {
  const { scene, declarations } = state.game;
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
    pending: declarations.map(pendingOf),
  };
}
