import { type GameSheet } from '#ruleset';
import { conditionsOf, deathLine, faintingLine, insanityLine, penaltyOf } from '../damage/conditions.js';
import type { Person } from '../game.js';
import { baseRangeOf } from '../scenes/ranges.js';
import type { DispariSettings } from '../settings.js';
import { armourOf } from './armour.js';
import { CHARACTERISTICS } from './figures.js';

const CHARACTERISTIC_RANKS = ['subhuman', 'veryPoor', 'weak', 'average', 'good', 'excellent', 'superhuman'];
const PROFESSION_RANKS = [
  'rudiments',
  'beginner',
  'amateur',
  'professional',
  'skilledProfessional',
  'master',
  'champion',
];

const rank = (ranks: string[], figure: number): string => ranks[Math.min(figure, ranks.length) - 1]!;

export function sheetOf(person: Person, settings: DispariSettings): GameSheet {
  const { characteristics, wounds, stun, madness, luck, ignoredWounds, cyberpsychosis, traumas } = person;
  const { talents, traits, people, stance, attitude, story } = person;
  const figures: object = {
    characteristics,
    ranks: Object.fromEntries(CHARACTERISTICS.map((key) => [key, rank(CHARACTERISTIC_RANKS, characteristics[key])])),
    professions: person.professions.map((each) =>
      Object.assign({}, each, { rank: rank(PROFESSION_RANKS, each.level) }),
    ),
    wounds,
    stun,
    madness,
    luck,
    penalty: penaltyOf(person),
    ignoredWounds,
    armour: armourOf(person),
    limits: { deadAt: deathLine(person), faintsAt: faintingLine(person), insaneAt: insanityLine(person) },
    cyberpsychosis,
    traumas: traumas.filter(({ name }) => name),
    unnamedTraumas: traumas.filter(({ name }) => !name).length,
    talents,
    traits,
    people,
    stance,
    attitude,
    story,
    conditions: conditionsOf(person),
    items: person.items.map((item) => ({ ...item, reach: item.weapon && baseRangeOf(item.weapon, person, settings) })),
  };
  return figures as GameSheet;
}
