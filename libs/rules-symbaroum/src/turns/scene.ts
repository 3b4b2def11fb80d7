import { characterOn, joined, type Scene, type Words } from '#ruleset';
import type { SymbaroumState } from '../game.js';
import { msg } from '../locales/index.js';
import { ACTIONS } from './fighters.js';

/** What the ledger offers and does not wait for. */
function offers(state: SymbaroumState): Words[] {
  const name = (id: string): string => characterOn(state, id)?.name ?? id;
  return [
    ...(state.game.fight?.freeAttacks ?? []).map(({ character, target }) =>
      msg('{character} has a free attack on {target}.', { character: name(character), target: name(target) }),
    ),
    ...state.game.pains.map(({ victim }) =>
      msg('{victim} is in pain: prone, or a free attack.', { victim: name(victim) }),
    ),
  ];
}

export function scene(state: SymbaroumState): Scene | undefined {
  const { fight } = state.game;
  if (!fight) return undefined;
  const open = offers(state);
  return {
    round: fight.turn,
    note: open.length > 0 ? joined(open) : undefined,
    combatants: fight.order
      .filter(({ character }) => !characterOn(state, character)?.retired)
      .map(({ character, spent }) => ({ character, figures: { actionsLeft: ACTIONS - spent } })),
    pending: [],
  };
}
