import { didYouMean, findNamed, FromSheet, malformed, nameKey, OneCharacter, OneOf, refuse, type Term } from '#ruleset';
import type { Hero, Playing } from '../game.js';
import { msg } from '../locales/index.js';
import { FIRST_ITALIAN_NAMES, SKILLS } from '../names.js';
import { hindrance } from './armour.js';
import { type Characteristic, CHARACTERISTICS, type Skill } from './shapes.js';

/** One character's skill or characteristic. */
export class Trait extends OneCharacter {
  @FromSheet('skills', { optional: true }) skill?: string;
  @OneOf(CHARACTERISTICS, { optional: true }) characteristic?: Characteristic;
}

function skillKey({ version }: Playing, name: string): string {
  return version < 2 ? (FIRST_ITALIAN_NAMES.get(nameKey(name)) ?? nameKey(name)) : SKILLS.keyOf(name);
}

export function findSkill(play: Playing, { skills }: Hero, name: string): Skill | undefined {
  return findNamed(skills, name) ?? skills.find((skill) => skillKey(play, skill.name) === skillKey(play, name));
}

export function skillOf(play: Playing, hero: Hero, name: string): Skill {
  const skill = findSkill(play, hero, name);
  if (skill) return skill;
  const hint = didYouMean(
    name,
    hero.skills.map((each) => each.name),
  );
  refuse(
    'no-such-skill',
    [hero],
    msg('This needs the skill {name}, which is not on the sheet of {hero}{hint}', {
      name: play.label(name),
      hero: hero.name,
      hint,
    }),
  );
}

export interface Rating {
  name: string;
  value: number;
  uses: number;
  /** What heavy armour takes off a roll of it. */
  hindrance: number;
}

export function skillRating(play: Playing, hero: Hero, wanted: string): Rating {
  const { name, value, uses = 0, agility = skillKey(play, name) === 'dodge' } = skillOf(play, hero, wanted);
  return { name, value, uses, hindrance: agility ? hindrance(hero, 'agility') : 0 };
}

export function characteristicRating(hero: Hero, name: Characteristic): Rating {
  const [value, uses = 0] = [hero.characteristics[name], hero.uses[name]];
  return { name, value, uses, hindrance: name === 'dexterity' ? hindrance(hero, 'dexterity') : 0 };
}

export function ratingOf(play: Playing, hero: Hero, { skill, characteristic }: Trait, path = 'data'): Rating {
  if (skill !== undefined && characteristic === undefined) return skillRating(play, hero, skill);
  if (characteristic !== undefined && skill === undefined) return characteristicRating(hero, characteristic);
  malformed(`${path}.skill`, msg('Give either {path}.skill or {path}.characteristic.', { path }));
}

export function ratingTerms({ label }: Playing, rating: Rating): Term[] {
  return [
    [label(rating.name), rating.value],
    [label('armour'), rating.hindrance],
  ];
}
