import { CharacterId, type GameEvent, Id, isEquipped, OneCharacter, refuse, weaponInHand } from '#ruleset';
import { type Check, testResolved } from '../checks/check.js';
import { rollOpposed } from '../checks/opposed.js';
import { actionPenalties, wounds } from '../checks/total.js';
import { event, type Hero, onCharacter, type Playing } from '../game.js';
import { msg } from '../locales/index.js';
import { canAct } from '../wounds/thresholds.js';

class Disarming extends OneCharacter {
  @CharacterId() by!: string;
  @Id() item!: string;
}

export const disarmed = event({
  type: 'Disarmed',
  data: Disarming,
  evolve: onCharacter((hero, { item }) => {
    const held = hero.items.find(({ id }) => id === item);
    if (held) held.equipped = false;
  }),
  words: ({ character, by }, { name }) =>
    msg('{by} disarms {character}.', { by: name(by), character: name(character) }),
});

/** The weapon named, or the one that initiative was rolled with, or the first in use. */
export function weaponToTake(play: Playing, holder: Hero, named?: string): string {
  if (named !== undefined) weaponInHand(play, holder, named);
  const held = holder.items.filter((item) => item.weapon && isEquipped(item)).map(({ id }) => id);
  const drawn = play.state.game.order.find(({ character }) => character === holder.id)?.weapon;
  const item = named ?? held.find((id) => id === drawn) ?? held[0];
  if (item !== undefined && held.includes(item)) return item;
  refuse('nothing-to-disarm', [holder], msg('{holder} has no such weapon in hand to lose.', { holder: holder.name }));
}

/** An opposed Strength check with no damage. The holder keeps the weapon on a tie. */
export function disarm(play: Playing, taker: Hero, holder: Hero, item: string, isAttack = false): GameEvent[] {
  const lost = disarmed({ character: holder.id, by: taker.id, item });
  if (!canAct(holder)) return [lost];
  const strength = (hero: Hero, roll: string, isAction = false): Check => ({
    hero,
    roll,
    skill: 'strength',
    terms: [
      [play.label('strength'), hero.characteristics.strength],
      ...(isAction ? actionPenalties(play, hero) : [wounds(play, hero)]),
    ],
  });
  const [pull, grip] = rollOpposed(play, strength(taker, 'disarm', isAttack), strength(holder, 'grip'));
  return [testResolved(pull), testResolved(grip), ...(pull.outcome === 'success' ? [lost] : [])];
}
