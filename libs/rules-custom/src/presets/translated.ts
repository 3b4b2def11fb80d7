import { type Locale, translate } from '#ruleset';
import type { OwnGame } from '../definition/shapes.js';
import { msg } from '../locales/index.js';
import { type PresetName, PRESETS } from './index.js';

const NAMES = [
  msg.as('preset', 'Armour'),
  msg.as('preset', 'Armour class'),
  msg.as('preset', 'Attack'),
  msg.as('preset', 'CHA'),
  msg.as('preset', 'CON'),
  msg.as('preset', 'Charisma'),
  msg.as('preset', 'Check'),
  msg.as('preset', 'Check with proficiency'),
  msg.as('preset', 'Constitution'),
  msg.as('preset', 'Critical hit'),
  msg.as('preset', 'DEX'),
  msg.as('preset', 'DEX in armour'),
  msg.as('preset', 'Defence'),
  msg.as('preset', 'Dexterity'),
  msg.as('preset', 'Dice pool'),
  msg.as('preset', 'Education'),
  msg.as('preset', 'Extreme success'),
  msg.as('preset', 'Failure'),
  msg.as('preset', 'Fate dice'),
  msg.as('preset', 'Fighting'),
  msg.as('preset', 'Finesse'),
  msg.as('preset', 'Force'),
  msg.as('preset', 'Fortune'),
  msg.as('preset', 'Fumble'),
  msg.as('preset', 'Great success'),
  msg.as('preset', 'Hard success'),
  msg.as('preset', 'Harm'),
  msg.as('preset', 'Health'),
  msg.as('preset', 'Heart'),
  msg.as('preset', 'Hit'),
  msg.as('preset', 'Hit die'),
  msg.as('preset', 'Hit points'),
  msg.as('preset', 'INT'),
  msg.as('preset', 'Intelligence'),
  msg.as('preset', 'Level'),
  msg.as('preset', 'Luck'),
  msg.as('preset', 'Luck roll'),
  msg.as('preset', 'Miss'),
  msg.as('preset', 'Move'),
  msg.as('preset', 'Nerve'),
  msg.as('preset', 'Our game'),
  msg.as('preset', 'Proficiency'),
  msg.as('preset', 'STR'),
  msg.as('preset', 'Sanity'),
  msg.as('preset', 'Sanity roll'),
  msg.as('preset', 'Shooting'),
  msg.as('preset', 'Size'),
  msg.as('preset', 'Skill roll'),
  msg.as('preset', 'Strength'),
  msg.as('preset', 'Stress'),
  msg.as('preset', 'Success'),
  msg.as('preset', 'Success at a cost'),
  msg.as('preset', 'Tie'),
  msg.as('preset', 'WIS'),
  msg.as('preset', 'Willpower'),
  msg.as('preset', 'Wisdom'),
  msg.as('preset', 'Wits'),
  msg.as('preset', 'badly hurt'),
  msg.as('preset', 'broken'),
  msg.as('preset', 'down'),
];

/** A preset with its names in a language. It is then a game like any that a GM wrote, so its ids stay as they are. */
export function presetIn(preset: PresetName, language: Locale): OwnGame {
  const translated = (key: string, value: unknown): unknown => {
    const words = key === 'name' && NAMES.find(({ en }) => en === value);
    return words ? translate(words, language) : value;
  };
  return JSON.parse(JSON.stringify(PRESETS[preset]), translated) as OwnGame;
}
