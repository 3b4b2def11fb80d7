import { msg } from './locales/index.js';
import type { Play } from './play.js';
import { refuse } from './refusal.js';
import { isEquipped } from './shorthand.js';
import type { Character, Game } from './state.js';

export function refuseSelfTarget(actor: Character, target: Character): void {
  if (actor.id !== target.id) return;
  refuse('self-target', [], msg('{actor} cannot be on both sides. Name another character.', { actor: actor.name }));
}

type ItemOf<G extends Game> = G['character']['items'][number];
type WeaponOf<G extends Game> = ItemOf<G> extends { weapon?: infer W } ? NonNullable<W> : never;

/** The figures of a weapon that a character has in use. Refuses any other item. */
export function weaponInHand<G extends Game>(play: Play<G>, holder: G['character'], id: string): WeaponOf<G> {
  const item: ItemOf<G> & { weapon?: unknown } = play.item(holder, id);
  if (!item.weapon) {
    refuse(
      'not-a-weapon',
      [holder],
      msg('{item} is not a weapon. Name an item that has weapon figures.', { item: item.name }),
    );
  }
  play.limit(
    isEquipped(item),
    'not-equipped',
    [holder],
    msg('{holder} has put {item} away. Equip it first.', { holder: holder.name, item: item.name }),
  );
  return item.weapon as WeaponOf<G>;
}
