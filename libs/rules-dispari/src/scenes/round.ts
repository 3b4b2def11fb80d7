import { characterOn, Int, OneCharacter, own, Text } from '#ruleset';
import { event, type Person, type Play, type DispariState } from '../game.js';
import { msg } from '../locales/index.js';
import type { Turn } from '../state.js';

/** A `reaction` answers someone else's test. Like a defence it may have 0 dice, but no stance covers it. */
export type Role = 'action' | 'attack' | 'defence' | 'reaction';

export function turnOf({ game }: DispariState, id: string): Turn {
  return own(game.scene?.turns, id) ?? { spent: 0, largestPool: 0, legendarySpent: 0, deeds: [] };
}

export function join({ game: { scene } }: DispariState, character: string): void {
  if (scene && !scene.combatants.some((each) => each.character === character)) scene.combatants.push({ character });
}

/** The dice for one action. Those of a whole round cannot exceed its largest pool, nor an action's its own. */
export function shareOf(play: Play, who: Person, pool: number, role: Role, named: number | undefined): number {
  const { spent, largestPool } = turnOf(play.state, who.id);
  const left = Math.max(0, Math.max(largestPool, pool) - spent);
  const most = Math.min(pool, left);
  const isRefused = spent > 0 && left === 0 && (role === 'action' || role === 'attack');
  play.limit(
    !isRefused,
    'no-dice-left',
    [who],
    msg('{who} has spent {spent} dice this round and has none left for this. Wait for the next round.', {
      who: who.name,
      spent,
    }),
  );
  if (named !== undefined) {
    play.limit(
      named <= most,
      'too-many-action-dice',
      [who],
      spent
        ? msg(
            '{who} can give this at most {most} dice, not {named}: its pool is {pool}, with {spent} spent this round.',
            { who: who.name, most, named, pool, spent },
          )
        : msg('{who} can give this at most {most} dice, not {named}: its pool is {pool}.', {
            who: who.name,
            most,
            named,
            pool,
          }),
    );
    return named;
  }
  const stance = play.state.game.scene ? who.stance : undefined;
  const usual = role === 'attack' ? stance?.attackDice : role === 'defence' ? stance?.defenceDice : undefined;
  // Past a refusal the GM has waived the limit, and the action has its own pool.
  return Math.min(usual ?? pool, isRefused ? pool : most);
}

class Spending extends OneCharacter {
  @Int({ min: 0 }) dice!: number;
  @Int({ min: 0 }) pool!: number;
  @Int({ min: 0 }) legendary!: number;
  @Text({ optional: true, description: 'What may be done only once in a round.' }) deed?: string;
}

export const diceSpent = event({
  type: 'DiceSpent',
  data: Spending,
  evolve(state, { character, dice, pool, legendary, deed }) {
    if (!state.game.scene) return;
    const turn = turnOf(state, character);
    // The table sees who is in the scene, so an NPC is not put there by a test, which may be secret.
    if (characterOn(state, character)?.kind === 'pc') join(state, character);
    state.game.scene.turns[character] = {
      spent: turn.spent + dice,
      largestPool: Math.max(turn.largestPool, pool),
      legendarySpent: turn.legendarySpent + legendary,
      deeds: [...new Set([...turn.deeds, ...(deed ? [deed] : [])])],
    };
  },
  words: ({ character, dice }, { name }) =>
    msg('{character} spends {dice} of this round’s dice.', { character: name(character), dice }),
  minor: true,
});
