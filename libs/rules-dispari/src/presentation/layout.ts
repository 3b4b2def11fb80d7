import type { Layout } from '#ruleset';
import { NAMES } from '../names.js';

export const LAYOUT: Layout = {
  startsFrom: { SetStance: 'stance' },
  fallbacks: {
    'MeleeAttack.attacker.profession': 'stance.meleeProfession',
    'MeleeAttack.defender.profession': 'stance.meleeProfession',
    'DeclareAttack.attacker.profession': 'stance.meleeProfession',
    'AnswerAttack.defender.profession': 'stance.meleeProfession',
    'RangedAttack.attacker.profession': 'stance.rangedProfession',
    'AreaAttack.attacker.profession': 'stance.rangedProfession',
  },
  tracks: [
    { field: 'wounds', max: 'limits.deadAt', counts: 'harm' },
    { field: 'stun', max: 'limits.faintsAt', counts: 'harm' },
    { field: 'madness', max: 'limits.insaneAt', counts: 'harm' },
  ],
  counters: ['luck', 'penalty', 'armour'],
  sections: [
    { kind: 'figures', label: 'characteristics', fields: ['characteristics'] },
    { kind: 'list', label: 'professions', field: 'professions', columns: ['name', 'level', 'rank', 'learning'] },
    { kind: 'figures', label: 'health', fields: ['limits', 'ignoredWounds', 'cyberpsychosis', 'unnamedTraumas'] },
    {
      kind: 'list',
      label: 'items',
      field: 'items',
      columns: [
        'name',
        'quantity',
        'weapon.offence',
        'weapon.damage',
        'reach',
        'armour',
        'shield',
        'area',
        'singleUse',
        'unloaded',
        'dropped',
        'value',
        'bonus',
        'ability',
        'abilityText',
      ],
    },
    { kind: 'list', label: 'talents', field: 'talents', columns: ['name', 'bonus', 'cost'] },
    { kind: 'list', label: 'traumas', field: 'traumas', columns: ['name'] },
    { kind: 'figures', label: 'stance', fields: ['stance'] },
    { kind: 'text', label: 'people', field: 'people' },
    { kind: 'text', label: 'story', field: 'story' },
  ],
  budgets: [
    { label: 'characteristics', sum: 'characteristics.*', total: 'characteristicPoints' },
    { label: 'professions', sum: 'professions.*.level', total: 'professionPoints' },
  ],
  names: NAMES,
  newCharacter: {
    characteristics: { cor: 4, des: 4, men: 4, ego: 4 },
    gear: [],
    professions: [
      { name: 'adventurer', level: 4 },
      { name: 'scout', level: 4 },
    ],
  },
};
