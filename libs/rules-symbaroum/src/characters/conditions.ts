import { lowerCase, thoseThatHold } from '#ruleset';
import type { Hero, Playing } from '../game.js';
import { isOverloaded } from '../gear/load.js';
import { msg } from '../locales/index.js';
import { totalCorruption, toughness } from './figures.js';

export const DEADLY_FAILURES = 3;

export function isDead(hero: Hero): boolean {
  return toughness(hero) === 0 && (hero.kind === 'npc' || hero.slain || hero.deathFailures >= DEADLY_FAILURES);
}

export function isDying(hero: Hero): boolean {
  return toughness(hero) === 0 && !isDead(hero);
}

export function isAbomination(hero: Hero): boolean {
  return totalCorruption(hero) >= Math.max(1, hero.attributes.resolute);
}

export function conditionsOf(hero: Hero): string[] {
  if (isDead(hero)) return ['dead'];
  const all = {
    dying: isDying(hero),
    abomination: isAbomination(hero),
    prone: hero.prone,
    overloaded: isOverloaded(hero),
  };
  return thoseThatHold(all);
}

export function canAct(hero: Hero): boolean {
  return toughness(hero) > 0 && !isAbomination(hero) && !hero.retired;
}

/** The character, who must be able to act. */
export function actor(play: Playing, id: string): Hero {
  const hero = play.character(id);
  const why = play.label(conditionsOf(hero)[0] ?? 'dead');
  play.limit(
    canAct(hero),
    'cannot-act',
    [hero],
    msg('{hero} cannot act ({why}).', { hero: hero.name, why: lowerCase(why) }),
  );
  return hero;
}

/** The character, who must be alive. */
export function living(play: Playing, id: string): Hero {
  const hero = play.character(id);
  play.limit(
    !isDead(hero),
    'dead',
    [hero],
    msg('{hero} is dead. Void the blow or adjust the sheet if that is a mistake.', { hero: hero.name }),
  );
  return hero;
}
