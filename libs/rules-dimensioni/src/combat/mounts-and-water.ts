import type { Term } from '#ruleset';
import type { Weapon } from '../characters/shapes.js';
import { ratingTerms, skillOf, skillRating } from '../characters/traits.js';
import type { Hero, Playing } from '../game.js';
import { msg } from '../locales/index.js';
import type { Mounted, Riding, Situation } from './situation.js';

const WATER_ARMOUR = 3;

/** An attack or defence skill, which cannot exceed Ride in the saddle or Swim in the water. The lowest cap counts. */
export function cappedSkill(play: Playing, hero: Hero, skill: string, riding?: Riding, underwater?: boolean): Term[] {
  const rating = skillRating(play, hero, skill);
  const caps = [
    ...(riding && !riding.passenger ? [skillOf(play, hero, riding.vehicle ?? 'ride')] : []),
    ...(underwater && !hero.aquatic ? [skillOf(play, hero, 'swim')] : []),
  ];
  const [cap] = caps.sort((a, b) => a.value - b.value);
  const terms = ratingTerms(play, rating);
  if (!cap || cap.value >= rating.value) return terms;
  const label = play.label(cap.name);
  return [...terms, [msg('excess over {label}', { label }), cap.value - rating.value]];
}

export function waterArmour(attacker: Hero, { underwater }: Situation): number {
  return underwater && !attacker.aquatic ? WATER_ARMOUR : 0;
}

export function checkMount(play: Playing, attacker: Hero, weapon: Weapon, mounted: Mounted, ranged: boolean): void {
  const { penalty = 0, moving = penalty !== 0, passenger } = mounted;
  play.limit(
    !weapon.twoHanded || !moving || Boolean(passenger),
    'two-handed-on-the-move',
    [attacker],
    msg('No two-handed weapon can be used on a moving animal or while driving. Halt, or use another weapon.'),
  );
  play.limit(
    penalty === 0 || (moving && ranged),
    'no-moving-penalty',
    [],
    msg('The penalty for moving is only for missiles and firearms used on the move. Leave it out.'),
  );
}
