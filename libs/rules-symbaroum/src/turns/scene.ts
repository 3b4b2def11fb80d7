import { characterOn, inEach, type Scene, type Words } from '#ruleset';
import type { SymbaroumState } from '../game.js';
import { ACTIONS } from './fighters.js';

/** What the ledger offers and does not wait for. */
function offers(state: SymbaroumState): Words[] {
  const name = (id: string): string => characterOn(state, id)?.name ?? id;
  return [
    ...(state.game.fight?.freeAttacks ?? []).map(({ character, target }) => ({
      en: `${name(character)} has a free attack on ${name(target)}.`,
      it: `${name(character)} ha un attacco gratuito contro ${name(target)}.`,
    })),
    ...state.game.pains.map(({ victim }) => ({
      en: `${name(victim)} is in pain: prone, or a free attack.`,
      it: `${name(victim)} è in preda al dolore: a terra, o attacco gratuito.`,
    })),
  ];
}

export function scene(state: SymbaroumState): Scene | undefined {
  const { fight } = state.game;
  if (!fight) return undefined;
  const open = offers(state);
  return {
    round: fight.turn,
    note: open.length > 0 ? inEach((language) => open.map((offer) => offer[language]).join(' ')) : undefined,
    combatants: fight.order
      .filter(({ character }) => !characterOn(state, character)?.retired)
      .map(({ character, spent }) => ({ character, figures: { actionsLeft: ACTIONS - spent } })),
    pending: [],
  };
}
