import {
  Awarded,
  copy,
  experienceAward,
  type Fact,
  findNamed,
  FromSheet,
  Int,
  isNpc,
  listed,
  Name,
  Nested,
  OneCharacter,
  OneOf,
  ownCharacter,
  refuse,
  type Words,
} from '#ruleset';
import { event, type Hero, onCharacter, rule, type SavagePlay, type SavageWorlds, tell } from '../game.js';
import { msg } from '../locales/index.js';
import { living, skillOf, traitDie } from './figures.js';
import { type Attribute, ATTRIBUTES, Edge, Skill } from './shapes.js';

const RANKS = ['novice', 'seasoned', 'veteran', 'heroic', 'legendary'];
const LEGENDARY = 80;

export function rankOf(experience: number): string {
  return RANKS[Math.floor(Math.min(experience, LEGENDARY) / 20)]!;
}

export function advancesEarned(experience: number): number {
  return Math.floor(Math.min(experience, LEGENDARY) / 5) + Math.floor(Math.max(0, experience - LEGENDARY) / 10);
}

class Award extends Awarded {
  @Int({ min: 1, max: 1000 }) amount!: number;
}

export const { rule: awardExperience, event: experienceAwarded } = experienceAward<SavageWorlds, Award>({
  data: Award,
  points: ({ amount }) => amount,
  gain: (hero, points) => void (hero.experience += points),
});

class SkillStep {
  @FromSheet('skills', { of: 'character' }) name!: string;
  @OneOf(ATTRIBUTES, { optional: true, description: 'The one it is linked to; needed when two skills rise.' })
  attribute?: Attribute;
}

class Purchase extends OneCharacter {
  @Nested(Edge, { optional: true }) edge?: Edge;
  @Name({ optional: true }) newSkill?: string;
  @Nested(SkillStep, { list: { min: 1, max: 2 }, optional: true }) skills?: SkillStep[];
  @OneOf(ATTRIBUTES, { optional: true }) attribute?: Attribute;
}

class Advanced extends OneCharacter {
  @Nested(Edge, { optional: true }) edge?: Edge;
  @Nested(Skill, { list: true, description: 'Each skill or attribute that rose, with its new die.' }) traits!: Skill[];
}

export const advanceTaken = event({
  type: 'AdvanceTaken',
  data: Advanced,
  evolve: onCharacter((hero, { edge, traits }) => {
    hero.advances++;
    if (edge && !findNamed(hero.edges, edge.name)) hero.edges.push(copy(edge));
    for (const { name, die } of traits) {
      const [attribute, skill] = [ATTRIBUTES.find((each) => each === name), findNamed(hero.skills, name)];
      if (attribute) {
        hero.attributes[attribute] = die;
        hero.raisedAt = [...new Set([...hero.raisedAt, rankOf(hero.experience)])];
      } else if (skill) skill.die = die;
      else hero.skills.push({ name, die });
    }
  }),
  words: tell((who, { edge, traits }, { label }) => {
    const risen = traits.map(({ name, die }) => msg('{name} d{die}', { name: label(name), die }));
    const gain = listed(edge ? [edge.name] : risen);
    return msg('{who} advances: {gain}.', { who, gain });
  }),
  facts: ({ character, edge, traits }) =>
    (edge ? [{ name: edge.name, die: 1 }] : traits).map(({ name, die }): Fact => ({
      kind: 'advancement',
      character,
      skill: name,
      level: die,
    })),
});

function refuseAdvance(hero: Hero, words: Words): never {
  refuse('no-such-advance', [hero], words);
}

function stepUp(hero: Hero, name: string, die: number): Skill {
  if (die >= 12) refuseAdvance(hero, msg('{name} is a d12, the highest die.', { name }));
  return { name, die: die + 2 };
}

function raiseSkills(play: SavagePlay, hero: Hero, steps: SkillStep[]): Skill[] {
  const risen = steps.map(({ name, attribute }) => {
    const skill =
      skillOf(hero, name, play.version) ??
      refuseAdvance(hero, msg('{hero} lacks {name}: buy it as data.newSkill.', { hero: hero.name, name }));
    play.limit(
      steps.length === 1 || (attribute !== undefined && skill.die < hero.attributes[attribute]),
      'skill-not-below-attribute',
      [hero],
      msg(
        'Two skills rise together only if each is below its attribute. Name a higher attribute for {name}, or raise it alone.',
        { name },
      ),
    );
    return stepUp(hero, skill.name, skill.die);
  });
  if (risen[0]!.name === risen[1]?.name) refuseAdvance(hero, msg('Name two different skills.'));
  return risen;
}

function traitsBought(play: SavagePlay, hero: Hero, { edge, newSkill, skills, attribute }: Purchase): Skill[] {
  if (skills) return raiseSkills(play, hero, skills);
  if (attribute) {
    play.limit(
      !hero.raisedAt.includes(rankOf(hero.experience)),
      'one-attribute-a-rank',
      [hero],
      msg('{hero} has already raised an attribute at this rank.', { hero: hero.name }),
    );
    return [stepUp(hero, attribute, hero.attributes[attribute])];
  }
  const name = edge?.name ?? newSkill!;
  if (edge ? findNamed(hero.edges, name) : traitDie(hero, name, play.version))
    refuseAdvance(hero, msg('{hero} already has {name}.', { hero: hero.name, name }));
  return edge ? [] : [{ name, die: 4 }];
}

export const advance = rule({
  type: 'Advance',
  label: msg('Take an advance'),
  data: Purchase,
  player: ownCharacter,
  secret: isNpc,
  decide(play, data) {
    const { character, edge, newSkill, skills, attribute } = data;
    const hero = living(play, character);
    if ([edge, newSkill, skills, attribute].filter(Boolean).length !== 1)
      refuseAdvance(hero, msg('An advance buys one of data.edge, data.newSkill, data.skills or data.attribute.'));
    play.limit(
      hero.advances < advancesEarned(hero.experience),
      'no-advance-due',
      [hero],
      msg('{hero} has no advance left: one comes with each 5 experience, or each 10 from 80.', { hero: hero.name }),
    );
    return [advanceTaken({ character, edge, traits: traitsBought(play, hero, data) })];
  },
});
