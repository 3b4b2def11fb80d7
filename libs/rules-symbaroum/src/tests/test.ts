import { CharacterId, Int, refuse, type Term, TestResult } from '#ruleset';
import type { Attribute } from '../characters/shapes.js';
import { event, type Hero, type Playing } from '../game.js';
import { msg } from '../locales/index.js';
import { type Obstacle, rollD20, type SecondChance } from './d20.js';

export const OUTCOMES = ['success', 'failure'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const BY_THE_GM = { optional: true, description: 'The GM’s word in place of a roll, as between two NPCs.' };

export class Tested extends TestResult {
  declare skill: Attribute;
  declare outcome: Outcome;
  @Int({ optional: true, description: 'Left out when the GM decided.' }) successValue?: number;
  @CharacterId({ list: true, optional: true }) group?: string[];
}

export const testResolved = event({
  type: 'TestResolved',
  data: Tested,
  words({ character, group, skill, outcome, result, successValue }, { name, label }) {
    const [who, what, passed] = [name(character), label(skill), outcome === 'success'];
    const how =
      result === undefined
        ? msg('as the GM decides')
        : msg('{result} against {successValue}', { result, successValue });
    return msg(
      '{who} {passed, select, true {passes} other {fails}} a test of {what}{group, select, true { for the group} other {}}, {how}.',
      { who, passed, what, group: group !== undefined, how },
    );
  },
});

export interface Test {
  hero: Hero;
  attribute: Attribute;
  roll?: string;
  group?: Hero[];
  modifiers?: Term[];
  obstacle?: Obstacle;
  secondChance?: SecondChance;
  outcome?: Outcome;
}

/** A side opposes with its highest attribute. */
export function opposedBy(play: Playing, side: Hero[], attribute: Attribute): Obstacle {
  return { label: play.label(attribute), value: Math.max(...side.map((each) => each.attributes[attribute])), of: side };
}

export function refuseNpcRoll({ name }: Hero): never {
  refuse(
    'npcs-never-roll',
    [],
    msg('NPCs never roll. Let a player character roll against {name}, or give the outcome as the GM.', { name }),
  );
}

/** A group makes one test, with its lowest attribute. */
export function resolveTest(play: Playing, test: Test): Tested {
  const { hero, attribute, group = [], modifiers = [], roll = 'test' } = test;
  const named = {
    character: hero.id,
    skill: attribute,
    group: group.length > 0 ? group.map(({ id }) => id) : undefined,
  };
  if (test.outcome) return { ...named, outcome: test.outcome };
  if (hero.kind === 'npc') refuseNpcRoll(hero);
  const lowest = Math.min(...[hero, ...group].map(({ attributes }) => attributes[attribute]));
  const terms: Term[] = [[play.label(attribute), lowest], ...modifiers];
  const { die, successValue, success } = rollD20(play, { ...test, roller: hero, roll, terms });
  return { ...named, successValue, result: die, difficulty: successValue, outcome: success ? 'success' : 'failure' };
}

export function checkSides(...sides: Hero[][]): void {
  const all = sides.flat();
  const twice = all.find((hero, index) => all.findIndex(({ id }) => id === hero.id) < index);
  if (!twice) return;
  refuse('named-twice', [], msg('{twice} is named twice. Each character has one part in this.', { twice: twice.name }));
}
