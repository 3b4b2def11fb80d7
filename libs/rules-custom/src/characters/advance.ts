import {
  clamp,
  findNamed,
  Int,
  isNpc,
  malformed,
  MAX_LIST,
  MAX_NUMBER,
  Name,
  OneCharacter,
  own,
  refuse,
} from '#ruleset';
import { Key } from '../definition/fields.js';
import { event, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { Figures, statOf } from './figures.js';
import { startOf } from './sheet.js';

class Advance extends OneCharacter {
  @Key({ optional: true }) stat?: string;
  @Name({ optional: true, description: 'In place of a stat. A new one starts from 0.' }) skill?: string;
  @Int({ default: 1 }) by?: number;
}

class Advanced extends OneCharacter {
  @Key({ optional: true, description: 'Left out for a skill.' }) stat?: string;
  @Name({ description: 'What the stat or the skill was called at the time.' }) name!: string;
  @Int() by!: number;
  @Int() level!: number;
}

const bounded = (value: number): number => clamp(value, -MAX_NUMBER, MAX_NUMBER);

export const advanced = event({
  type: 'Advanced',
  data: Advanced,
  evolve: onCharacter((person, { stat, name, by }, { settings }) => {
    const skill = findNamed(person.skills, name);
    if (stat !== undefined)
      person.stats[stat] = bounded((own(person.stats, stat) ?? startOf(settings.game, stat)) + by);
    else if (skill) skill.value = bounded(skill.value + by);
    else if (person.skills.length < MAX_LIST) person.skills.push({ name, value: by });
  }),
  words({ character, name: what, by, level }, { name }) {
    return by > 0
      ? msg('{character}’s {what} rises to {level}.', { character: name(character), what, level })
      : msg('{character}’s {what} falls to {level}.', { character: name(character), what, level });
  },
  facts: ({ character, stat, name, level }) => [{ kind: 'advancement', character, skill: stat ?? name, level }],
});

export const advance = rule({
  type: 'Advance',
  label: msg('Raise a stat or a skill'),
  data: Advance,
  secret: isNpc,
  decide(play, { character, stat, skill, by = 1 }) {
    const [person, { game }] = [play.character(character), play.settings];
    if ((stat === undefined) === (skill === undefined))
      malformed('data.stat', msg('Give either a stat or a skill to raise.'));
    const known = skill === undefined ? undefined : findNamed(person.skills, skill);
    if (skill !== undefined && !known && person.skills.length >= MAX_LIST)
      refuse('too-many', [person], msg('A sheet has room for {most} skills.', { most: MAX_LIST }));
    const name = stat === undefined ? (known?.name ?? skill!) : statOf(game, stat).name;
    const before = stat === undefined ? (known?.value ?? 0) : new Figures(game, person).named(stat);
    const level = bounded(before + by);
    if (level === before) refuse('nothing-to-change', [], msg('That would leave {what} as it is.', { what: name }));
    return [advanced({ character, stat, name, by: level - before, level })];
  },
});
