import type { Play } from './play.js';
import { refuse } from './refusal.js';
import { isEquipped } from './shorthand.js';
import type { Character, Game } from './state.js';

export function refuseSelfTarget(actor: Character, target: Character): void {
  if (actor.id !== target.id) return;
  refuse('self-target', [], {
    en: `${actor.name} cannot be on both sides. Name another character.`,
    it: `${actor.name} non può stare da entrambe le parti. Indica un altro personaggio.`,
  });
}

type ItemOf<G extends Game> = G['character']['items'][number];
type WeaponOf<G extends Game> = ItemOf<G> extends { weapon?: infer W } ? NonNullable<W> : never;

/** The figures of a weapon that a character has in use. Refuses any other item. */
export function weaponInHand<G extends Game>(play: Play<G>, holder: G['character'], id: string): WeaponOf<G> {
  const item: ItemOf<G> & { weapon?: unknown } = play.item(holder, id);
  if (!item.weapon) {
    refuse('not-a-weapon', [holder], {
      en: `${item.name} is not a weapon. Name an item that has weapon figures.`,
      it: `${item.name} non è un’arma. Indica un oggetto che abbia i valori di un’arma.`,
    });
  }
  play.limit(isEquipped(item), 'not-equipped', [holder], {
    en: `${holder.name} has put ${item.name} away. Equip it first.`,
    it: `${holder.name} ha riposto ${item.name}. Prima va equipaggiato.`,
  });
  return item.weapon as WeaponOf<G>;
}
