import type { Hero, Playing } from '../game.js';
import { msg } from '../locales/index.js';

type Health = Pick<Hero, 'vitality' | 'maxVitality'>;

/** 1 over half lost, then one more from each of 60, 70, 80 and 90 per cent. */
export function woundPenalty({ vitality, maxVitality }: Health): number {
  const lost = maxVitality - vitality;
  return lost * 2 > maxVitality ? Math.min(5, Math.floor((lost * 10) / maxVitality) - 4) : 0;
}

/** 14 from 60 per cent lost, up to 20 from 90; none before that. */
export function knockoutDifficulty(health: Health): number | undefined {
  const penalty = woundPenalty(health);
  return penalty >= 2 ? 10 + 2 * penalty : undefined;
}

export function conditionsOf({ dead, knockedOut, vitality }: Hero): string[] {
  if (dead) return ['dead'];
  return [...(knockedOut ? ['unconscious'] : []), ...(vitality === 0 ? ['down'] : [])];
}

export function canAct(hero: Hero): boolean {
  return conditionsOf(hero).length === 0;
}

export function checkAble(play: Playing, hero: Hero): void {
  play.limit(
    canAct(hero),
    'cannot-act',
    [hero],
    msg('{hero} cannot act while unconscious, down or dead.', { hero: hero.name }),
  );
}

export function checkAlive(play: Playing, hero: Hero): void {
  play.limit(
    !hero.dead,
    'dead',
    [hero],
    msg('{hero} is dead. Void the death if it was a mistake.', { hero: hero.name }),
  );
}
