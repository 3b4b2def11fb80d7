import type { Budget } from '#ruleset';
import { SKILLS } from '../names.js';

/** The book's skills under their attributes. */
const LINKED = {
  agility: [
    'athletics',
    'boating',
    'driving',
    'fighting',
    'lockpicking',
    'piloting',
    'riding',
    'shooting',
    'stealth',
    'swimming',
    'throwing',
  ],
  smarts: [
    'gambling',
    'healing',
    'investigation',
    'knowledge',
    'notice',
    'repair',
    'streetwise',
    'survival',
    'taunt',
    'tracking',
  ],
  spirit: ['intimidation', 'persuasion'],
  strength: ['climbing'],
};

const everyName = (skill: string): string[] => Object.values(SKILLS.get(skill)!.spellings).flat();

/** A d4 costs a point and so does each step, or two above the skill's attribute. A table's own skill has no attribute. */
export const SKILL_POINTS: Budget = {
  label: 'skills',
  sum: 'skills.*.die',
  total: 15,
  from: 2,
  step: 2,
  doubleAbove: Object.fromEntries(
    Object.entries(LINKED).map(([name, skills]) => [`attributes.${name}`, skills.flatMap(everyName)]),
  ),
};
