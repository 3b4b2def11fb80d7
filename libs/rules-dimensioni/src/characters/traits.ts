import { didYouMean, findNamed, FromSheet, malformed, nameKey, OneCharacter, OneOf, refuse, type Term } from '#ruleset';
import type { Hero, Playing } from '../game.js';
import { labels } from '../labels.js';
import { msg } from '../locales/index.js';
import { hindrance } from './armour.js';
import { type Characteristic, CHARACTERISTICS, type Skill } from './shapes.js';

/** One character's skill or characteristic. */
export class Trait extends OneCharacter {
  @FromSheet('skills', { optional: true }) skill?: string;
  @OneOf(CHARACTERISTICS, { optional: true }) characteristic?: Characteristic;
}

const KNOWN_SKILLS = ['parry', 'dodge', 'wrestling', 'ride', 'swim'];

/** A skill that the rules know is the same under its Italian name, which is the one that Italian screens show. */
function skillKey(name: string): string {
  const key = nameKey(name);
  return KNOWN_SKILLS.find((known) => nameKey(labels[known]!.it) === key) ?? key;
}

export function findSkill({ skills }: Hero, name: string): Skill | undefined {
  return findNamed(skills, name) ?? skills.find((skill) => skillKey(skill.name) === skillKey(name));
}

export function skillOf(hero: Hero, name: string): Skill {
  const skill = findSkill(hero, name);
  if (skill) return skill;
  const hint = didYouMean(
    name,
    hero.skills.map((each) => each.name),
  );
  refuse(
    'no-such-skill',
    [hero],
    msg('This needs the skill {name}, which is not on the sheet of {hero}{hint}', { name, hero: hero.name, hint }),
  );
}

export interface Rating {
  name: string;
  value: number;
  uses: number;
  /** What heavy armour takes off a roll of it. */
  hindrance: number;
}

export function skillRating(hero: Hero, wanted: string): Rating {
  const { name, value, uses = 0, agility = skillKey(name) === 'dodge' } = skillOf(hero, wanted);
  return { name, value, uses, hindrance: agility ? hindrance(hero, 'agility') : 0 };
}

export function characteristicRating(hero: Hero, name: Characteristic): Rating {
  const [value, uses = 0] = [hero.characteristics[name], hero.uses[name]];
  return { name, value, uses, hindrance: name === 'dexterity' ? hindrance(hero, 'dexterity') : 0 };
}

export function ratingOf(hero: Hero, { skill, characteristic }: Trait, path = 'data'): Rating {
  if (skill !== undefined && characteristic === undefined) return skillRating(hero, skill);
  if (characteristic !== undefined && skill === undefined) return characteristicRating(hero, characteristic);
  malformed(`${path}.skill`, msg('Give either {path}.skill or {path}.characteristic.', { path }));
}

export function ratingTerms({ label }: Playing, rating: Rating): Term[] {
  return [
    [label(rating.name), rating.value],
    [label('armour'), rating.hindrance],
  ];
}
