import { CharacterId, Flag, FromSheet, Int, Nested, OneCharacter, OneOf, refuse } from '#ruleset';
import { actor } from '../characters/conditions.js';
import { type Ability, type Attribute, ATTRIBUTES } from '../characters/shapes.js';
import { type Hero, type Playing, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { findAbility } from '../names.js';
import { advanceChallenge, runningChallenge } from './challenge.js';
import { type Obstacle, SECOND_CHANCES, type SecondChance } from './d20.js';
import {
  BY_THE_GM,
  checkSides,
  opposedBy,
  type Outcome,
  OUTCOMES,
  resolveTest,
  type Test,
  testResolved,
} from './test.js';

class Opposition {
  @CharacterId({ list: { min: 1 } }) characters!: string[];
  @OneOf(ATTRIBUTES) attribute!: Attribute;
}

/** How a test is made, whoever makes it. */
export class TestTerms {
  @OneOf(ATTRIBUTES) attribute!: Attribute;
  @Nested(Opposition, { optional: true }) against?: Opposition;
  @Int({ optional: true, description: 'An opposing value, from 5 (very easy) to 15 (very hard).' }) opposing?: number;
  @Int({ default: 0 }) modifier?: number;
  @OneOf(SECOND_CHANCES, { optional: true }) secondChance?: SecondChance;
  @OneOf(OUTCOMES, BY_THE_GM) outcome?: Outcome;
}

function obstacleOf(play: Playing, { against, opposing }: TestTerms): Obstacle | undefined {
  if (against && opposing !== undefined) {
    refuse(
      'two-obstacles',
      [],
      msg('A test is against characters or an opposing value, not both. Use the modifier for the rest.'),
    );
  }
  if (!against) return opposing === undefined ? undefined : { label: play.label('opposing'), value: opposing, of: [] };
  const side = [...new Set(against.characters)].map((id) => play.character(id));
  return opposedBy(play, side, against.attribute);
}

export function prepareTest(play: Playing, hero: Hero, terms: TestTerms, group: Hero[] = []): Test {
  const { attribute, modifier = 0, secondChance, outcome } = terms;
  const obstacle = obstacleOf(play, terms);
  checkSides([hero], group, obstacle?.of ?? []);
  return { hero, group, attribute, obstacle, secondChance, outcome, modifiers: [[play.label('modifier'), modifier]] };
}

export function abilityOf(play: Playing, hero: Hero, name: string): Ability {
  const ability = findAbility(hero.abilities, name, play.version);
  play.limit(
    ability !== undefined,
    'no-such-ability',
    [hero],
    msg('This needs {name}, which is not among the abilities, traits and powers of {hero}.', { name, hero: hero.name }),
  );
  return ability ?? { name };
}

class RollTest extends TestTerms implements OneCharacter {
  @CharacterId() character!: string;
  @CharacterId({ list: true, optional: true, description: 'The others.' }) group?: string[];
  @FromSheet('abilities', { optional: true, description: 'What allows or eases a targeted test.' }) ability?: string;
  @Flag({ description: 'It is the next test of the running challenge.' }) cumulative?: boolean;
}

export const rollTest = rule({
  type: 'RollTest',
  label: msg('Make a test'),
  data: RollTest,
  rolls: ['test'],
  player: ({ character, group = [], outcome }) => !outcome && [character, ...group],
  decide(play, data) {
    const hero = actor(play, data.character);
    const others = [...new Set(data.group)].filter((id) => id !== hero.id).map((id) => actor(play, id));
    const test = prepareTest(play, hero, data, others);
    if (data.ability !== undefined) abilityOf(play, hero, data.ability);
    const challenge = data.cumulative ? runningChallenge(play) : undefined;
    const tested = resolveTest(play, test);
    return [testResolved(tested), ...(challenge ? advanceChallenge(challenge, tested.outcome) : [])];
  },
});
