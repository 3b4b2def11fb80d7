import { dimensioni } from '#rules-dimensioni';
import { tableOf } from './table.js';

// The cast of the worked examples.

export const skills = (values: Record<string, number>) =>
  Object.entries(values).map(([name, value]) => ({ name, value }));

const figures = {
  characteristics: { strength: 12, dexterity: 14, knowledge: 10, will: 13, perception: 11 },
  vitality: 20,
  defence: 15,
  initiative: 12,
};

export const adrian = {
  id: 'adrian',
  name: 'Adrian',
  ...figures,
  skills: skills({ sword: 14, pistol: 16, ride: 12, swim: 11, drive: 9 }),
  items: [
    { id: 'sword', name: 'Sword', weapon: { skill: 'sword', damage: '1d8' } },
    { id: 'greatsword', name: 'Greatsword', weapon: { skill: 'sword', damage: '1d10', twoHanded: true } },
    { id: 'pistol', name: 'Pistol', weapon: { skill: 'pistol', damage: '1d10' } },
    { id: 'crossbow', name: 'Light crossbow', weapon: { skill: 'pistol', damage: '1d8', delay: -2 } },
  ],
};

export const thug = {
  id: 'thug',
  name: 'Thug',
  kind: 'npc',
  ...figures,
  skills: skills({ dodge: 12, parry: 13, wrestling: 13, club: 10, swim: 8, ride: 7 }),
  items: [
    { id: 'leather', name: 'Leather', armour: 6 },
    { id: 'club', name: 'Club', weapon: { skill: 'club', damage: '1d6' } },
  ],
};

export const alley = (changes: { adrian?: object; thug?: object; settings?: object } = {}) =>
  tableOf(dimensioni, {
    settings: changes.settings,
    cast: [
      { ...adrian, ...changes.adrian },
      { ...thug, ...changes.thug },
    ],
  });

export const slash = (defence?: string, situation?: object) => ({
  attacker: { character: 'adrian' },
  defender: { character: 'thug', defence },
  weapon: 'sword',
  situation,
});

export const shoot = (situation?: object) => ({
  attacker: { character: 'adrian' },
  target: 'thug',
  weapon: 'pistol',
  situation,
});

export const club = { attacker: { character: 'thug' }, defender: { character: 'adrian' }, weapon: 'club' };

export const round = (adrian = 5, thug = 4) =>
  [
    'RollInitiative',
    { combatants: [{ character: 'adrian' }, { character: 'thug' }] },
    { 'initiative:adrian': [adrian], 'initiative:thug': [thug] },
  ] as const;
