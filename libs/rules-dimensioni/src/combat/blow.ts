import { excerpt, type GameEvent, OneCharacter, sumOf, type Term, Text, totalOfTerms } from '#ruleset';
import { armourOf } from '../characters/armour.js';
import type { Weapon } from '../characters/shapes.js';
import { wounds } from '../checks/total.js';
import { event, type Playing } from '../game.js';
import { msg } from '../locales/index.js';
import { stayConscious, wound } from '../wounds/damage.js';
import type { Threat } from './defence.js';
import { waterArmour } from './mounts-and-water.js';
import { averageDamage } from './average.js';

class SpecialEffect extends OneCharacter {
  @Text() effect!: string;
}

export const specialEffectSuffered = event({
  type: 'SpecialEffectSuffered',
  data: SpecialEffect,
  words: ({ character, effect }, { name }) =>
    msg('The effect on {character}: {effect}', { character: name(character), effect: excerpt(effect) }),
});

export interface Blow extends Threat {
  weapon: Weapon;
  useAverage?: boolean;
  /** Set for a stunning blow. */
  helmet?: number;
}

/** The margin and the weapon's dice, less armour, and at least 0. */
function damageOf(play: Playing, blow: Blow, margin: number): number {
  const { attacker, target, weapon, situation } = blow;
  const dice = blow.useAverage ? averageDamage(weapon) : play.dice.notation('damage', weapon.damage, attacker).total;
  const terms: Term[] = [
    [play.label('margin'), margin],
    [play.label('weapon'), dice],
    [play.label('armour'), -(blow.helmet ?? situation.aim?.armour ?? armourOf(target))],
    [play.label('underwater'), -waterArmour(attacker, situation)],
  ];
  const [sum, damage] = [sumOf(terms), Math.max(0, totalOfTerms(terms))];
  play.explain([attacker, target], msg('{label} {damage} = {sum}', { label: play.label('damage'), damage, sum }));
  return damage;
}

/** Only a third of the damage is real, but it takes a Strength check at three times the damage to stay awake. */
function stun(play: Playing, { attacker, target }: Blow, damage: number): GameEvent[] {
  const real = Math.floor(damage / 3);
  const wounded = wound(play, target, real, attacker);
  const hurt = play.from(wounded).character(target.id);
  if (damage === 0 || hurt.vitality === 0 || hurt.knockedOut) return wounded;
  return [...wounded, ...stayConscious(play, target, 'stun', damage * 3, [wounds(play, target)])];
}

export function landBlow(play: Playing, blow: Blow, margin: number): GameEvent[] {
  const { attacker, target, situation } = blow;
  const damage = damageOf(play, blow, margin);
  if (blow.helmet !== undefined) return stun(play, blow, damage);
  const { vital, effect } = situation.aim ?? {};
  if (vital) play.explain([], msg('A vital part: the damage is doubled.'));
  const wounded = wound(play, target, vital ? damage * 2 : damage, attacker);
  return effect ? [...wounded, specialEffectSuffered({ character: target.id, effect })] : wounded;
}
