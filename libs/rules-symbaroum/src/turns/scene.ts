import { characterOn, inEach, type Scene, type Words } from '#ruleset';
import type { Stage } from '../game.js';
import { ACTIONS } from './fighters.js';

/** What the ledger offers and does not wait for. */
function offers(table: Stage): Words[] {
  const name = (id: string): string => characterOn(table, id)?.name ?? id;
  return [
    ...(table.game.fight?.freeAttacks ?? []).map(({ character, target }) => ({
      en: `${name(character)} has a free attack on ${name(target)}.`,
      it: `${name(character)} ha un attacco gratuito contro ${name(target)}.`,
    })),
    ...table.game.pains.map(({ victim }) => ({
      en: `${name(victim)} is in pain: prone, or a free attack.`,
      it: `${name(victim)} è in preda al dolore: a terra, o attacco gratuito.`,
    })),
  ];
}

export function scene(table: Stage): Scene | undefined {
  const { fight } = table.game;
  if (!fight) return undefined;
  const open = offers(table);
  return {
    round: fight.turn,
    note: open.length > 0 ? inEach((language) => open.map((offer) => offer[language]).join(' ')) : undefined,
    combatants: fight.order
      .filter(({ character }) => !characterOn(table, character)?.retired)
      .map(({ character, spent }) => ({ character, figures: { actionsLeft: ACTIONS - spent } })),
    pending: [],
  };
}
