import { findNamed, isEquipped, refuse } from '#ruleset';
import type { Hero, SavagePlay } from '../game.js';
import { msg } from '../locales/index.js';
import { SKILLS, traitKey } from '../names.js';
import type { TableSettings } from '../settings.js';
import { type Attribute, ATTRIBUTES, type Skill } from './shapes.js';

export const MOST_WOUNDS = 3;
export const SANITY_LEVELS = 4;

const WEAKENS: Record<string, Attribute> = {
  lessAgility: 'agility',
  lessVigor: 'vigor',
  lessStrength: 'strength',
  lessSmarts: 'smarts',
};

/** After injuries, which never take it below a d4. */
export function attributeDie(hero: Hero, attribute: Attribute): number {
  const steps = hero.injuries.filter(({ injury }) => WEAKENS[injury] === attribute).length;
  return Math.max(4, hero.attributes[attribute] - 2 * steps);
}

export function skillOf({ skills }: Hero, name: string, version: number): Skill | undefined {
  return version < 2 ? findNamed(skills, name) : SKILLS.find(skills, name);
}

/** Nothing for a skill in which the character is untrained. */
export function traitDie(hero: Hero, trait: string, version: number): number | undefined {
  const attribute = ATTRIBUTES.find((each) => each === traitKey(trait, version));
  return attribute ? attributeDie(hero, attribute) : skillOf(hero, trait, version)?.die;
}

/** Without a version, by today's rules. */
export function parryOf(hero: Hero, version = Infinity): number {
  return 2 + (traitDie(hero, 'fighting', version) ?? 0) / 2;
}

/** Only the best armour counts. Under `version` 1 of the rules, every piece added up. */
export function toughnessOf(hero: Hero, version?: number): number {
  const pieces = hero.items.filter(isEquipped).map(({ armour = 0 }) => armour);
  const armour = version === 1 ? pieces.reduce((sum, piece) => sum + piece, 0) : Math.max(0, ...pieces);
  return 2 + attributeDie(hero, 'vigor') / 2 + armour;
}

/** How many wounds leave the character still standing. */
export function woundsHeld({ wildCard }: Hero): number {
  return wildCard ? MOST_WOUNDS : 0;
}

export function startingBennies({ kind, wildCard }: Pick<Hero, 'kind' | 'wildCard'>): number {
  return kind === 'pc' ? 3 : wildCard ? 2 : 0;
}

export function isDead({ down, pact }: Hero): boolean {
  return down?.dead === true || pact?.stage === 'kept';
}

export function isActive(hero: Hero, settings: TableSettings): boolean {
  return !isDead(hero) && !hero.down && !(settings.sanity && hero.sanity >= SANITY_LEVELS);
}

export function living(play: SavagePlay, id: string): Hero {
  const hero = play.character(id);
  play.limit(!isDead(hero), 'dead', [hero], msg('{hero} is dead.', { hero: hero.name }));
  return hero;
}

/** For what no waiver can make happen to the dead. Version 1 recorded it all the same. */
export function surelyLiving(play: SavagePlay, id: string): Hero {
  const hero = play.character(id);
  if (play.version >= 2 && isDead(hero)) refuse('dead', [hero], msg('{hero} is dead.', { hero: hero.name }));
  return living(play, id);
}

export function standing(play: SavagePlay, id: string): Hero {
  const hero = living(play, id);
  play.limit(
    isActive(hero, play.settings),
    'incapacitated',
    [hero],
    msg('{hero} is incapacitated, and can do nothing until that ends.', { hero: hero.name }),
  );
  return hero;
}
