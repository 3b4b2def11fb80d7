import {
  Awarded,
  type EventType,
  experienceAward,
  findNamed,
  Int,
  isNpc,
  lowerCase,
  Name,
  nameKey,
  OneCharacter,
  OneOf,
  ownCharacter,
  refuse,
  type Rule,
  type Words,
} from '#ruleset';
import { event, type Hero, onCharacter, type Playing, rule, type Symbaroum } from '../game.js';
import { msg } from '../locales/index.js';
import { findAbility } from '../names.js';
import { ABILITY_KINDS, type AbilityKind, type Level, LEVELS } from './shapes.js';

export const BOON_COST = 5;

const rank = (level: Level): number => LEVELS.indexOf(level) + 1;

/** 10 for a novice, 20 more for an adept and 30 more for a master. */
export function costUpTo(level: Level = 'novice'): number {
  return 5 * rank(level) * (rank(level) + 1);
}

export function checkExperience(play: Playing, hero: Hero, cost: number): void {
  play.limit(
    hero.kind === 'npc' || cost <= hero.experience,
    'not-enough-experience',
    [hero],
    msg('This costs {cost} experience, and {hero} has {experience}.', {
      cost,
      hero: hero.name,
      experience: hero.experience,
    }),
  );
}

export function spendExperience(hero: Hero, cost: number): void {
  hero.experience = Math.max(0, hero.experience - cost);
}

class Award extends Awarded {
  @Int({ min: 1 }) amount!: number;
}

export const { rule: awardExperience, event: experienceAwarded } = experienceAward<Symbaroum, Award>({
  data: Award,
  points: ({ amount }) => amount,
  gain: (hero, points) => void (hero.experience += points),
});

class Purchase extends OneCharacter {
  @Name() name!: string;
}

class LearnAbility extends Purchase {
  @OneOf(ABILITY_KINDS, { default: 'ability' }) kind?: AbilityKind;
}

class Lesson extends LearnAbility {
  @OneOf(LEVELS) level!: Level;
  @Int({ min: 0 }) cost!: number;
}

export const abilityLearned = event({
  type: 'AbilityLearned',
  data: Lesson,
  evolve: onCharacter((hero, { name, kind = 'ability', level, cost }) => {
    spendExperience(hero, cost);
    const known = findNamed(hero.abilities, name);
    if (known) known.level = level;
    else hero.abilities.push({ name, kind, level });
  }),
  words: ({ character, name: ability, level }, { name, label, called }) =>
    msg('{character} learns {ability} ({level}).', {
      character: name(character),
      ability: called(ability),
      level: lowerCase(label(level)),
    }),
  facts: ({ character, name, level }) => [{ kind: 'advancement', character, skill: name, level: rank(level) }],
});

export const learnAbility = rule({
  type: 'LearnAbility',
  label: msg('Learn or raise an ability'),
  data: LearnAbility,
  player: ownCharacter,
  secret: isNpc,
  decide(play, data) {
    const hero = play.character(data.character);
    const known = findAbility(hero.abilities, data.name, play.version);
    const level = LEVELS[known ? rank(known.level ?? 'novice') : 0];
    if (!level) {
      refuse(
        'already-master',
        [hero],
        msg('{hero} is a master of {name} already, and there is no higher level.', {
          hero: hero.name,
          name: data.name,
        }),
      );
    }
    const cost = 10 * rank(level);
    checkExperience(play, hero, cost);
    return [abilityLearned({ ...data, ...known, level, cost })];
  },
});

interface Quirk {
  take: Rule<Symbaroum, Purchase>;
  taken: EventType<Symbaroum, Purchase>;
}

function quirk(list: 'boons' | 'burdens', noun: 'Boon' | 'Burden', cost: number, what: Words): Quirk {
  const taken = event({
    type: `${noun}Taken`,
    data: Purchase,
    evolve: onCharacter((hero, { name }) => {
      spendExperience(hero, cost);
      hero[list].push(name);
    }),
    words: ({ character, name: which }, { name }) =>
      msg('{character} takes {what}: {which}.', { character: name(character), what, which }),
  });
  const take = rule({
    type: `Take${noun}`,
    label: msg('Take {what}', { what }),
    data: Purchase,
    // A burden gives experience, so it is the GM's to grant.
    player: ({ character }) => cost > 0 && [character],
    secret: isNpc,
    decide(play, data) {
      const hero = play.character(data.character);
      play.limit(
        !hero[list].map(nameKey).includes(nameKey(data.name)),
        'already-taken',
        [hero],
        msg('{hero} already has {name}.', { hero: hero.name, name: data.name }),
      );
      checkExperience(play, hero, cost);
      return [taken(data)];
    },
  });
  return { take, taken };
}

export const boon = quirk('boons', 'Boon', BOON_COST, msg('a boon'));
export const burden = quirk('burdens', 'Burden', -BOON_COST, msg('a burden'));
