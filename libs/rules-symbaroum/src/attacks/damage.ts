import { sumOf, type Term, totalOfTerms } from '#ruleset';
import type { Playing } from '../game.js';
import { rollArmour } from '../harm/toughness.js';
import { msg } from '../locales/index.js';
import { effectDie } from '../tests/d20.js';
import type { Strike } from './strike.js';
import type { ToHit } from './to-hit.js';

const FUMBLED_DEFENCE = 3;

/** The weapon less the armour, and at least 0. */
export function rollDamage(play: Playing, strike: Strike, { roll, die }: ToHit): number {
  const { attacker, target, arms } = strike;
  const { label } = play;
  const terms: Term[] = [
    [label('weapon'), attacker.damage ?? effectDie(play, 'damage', arms.die, attacker)],
    [label('deepImpact'), attacker.damage === undefined ? arms.extraDamage : 0],
    [label('critical'), roll === 'attack' && die === 1 ? effectDie(play, 'critical', 6, attacker) : 0],
    [label('fumble'), roll === 'defence' && die === 20 ? FUMBLED_DEFENCE : 0],
    [label('advantage'), strike.advantage ? effectDie(play, 'advantage', 4, attacker) : 0],
    [label('modifier'), strike.damageModifier ?? 0],
  ];
  const dealt = totalOfTerms(terms);
  play.explain([attacker], msg('{damage} {dealt} = {sum}', { damage: label('damage'), dealt, sum: sumOf(terms) }));
  const armour = strike.aim?.unarmoured ? 0 : rollArmour(play, target);
  if (armour > 0) play.explain([target], msg('Armour stops {armour}', { armour }));
  return Math.max(0, dealt - armour);
}
