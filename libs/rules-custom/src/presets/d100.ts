import type { OwnGame } from '../definition/shapes.js';

export const d100: OwnGame = {
  name: 'd100',
  stats: [
    { id: 'strength', name: 'Strength', start: 50 },
    { id: 'constitution', name: 'Constitution', start: 50 },
    { id: 'size', name: 'Size', start: 50 },
    { id: 'dexterity', name: 'Dexterity', start: 50 },
    { id: 'intelligence', name: 'Intelligence', start: 50 },
    { id: 'willpower', name: 'Willpower', start: 50 },
    { id: 'charisma', name: 'Charisma', start: 50 },
    { id: 'education', name: 'Education', start: 50 },
    { id: 'fortune', name: 'Fortune', start: 50 },
    { id: 'fighting', name: 'Fighting', start: 25 },
    { id: 'shooting', name: 'Shooting', start: 20 },
  ],
  derived: [],
  tracks: [
    {
      id: 'hp',
      name: 'Hit points',
      max: 'floor((@constitution + @size) / 10)',
      counts: 'down',
      conditions: [{ at: 0, name: 'down' }],
      rest: 1,
    },
    {
      id: 'sanity',
      name: 'Sanity',
      max: '@willpower',
      counts: 'down',
      conditions: [{ at: 0, name: 'broken' }],
      rest: 0,
    },
    { id: 'luck', name: 'Luck', max: '@fortune', counts: 'down', rest: 0 },
  ],
  rolls: [
    {
      id: 'attack',
      name: 'Attack',
      dice: 'd100',
      stats: ['fighting', 'shooting'],
      advantage: 'lowest',
      unarmed: '1d3',
      outcomes: [
        {
          when: '@total <= (@stat + @weapon.bonus + @modifier) / 5',
          name: 'Critical hit',
          result: 'success',
          damage: { track: 'hp', amount: '@weapon + @weapon' },
        },
        {
          when: '@total < 100 and @total <= @stat + @weapon.bonus + @modifier',
          name: 'Hit',
          result: 'success',
          damage: { track: 'hp', amount: '@weapon' },
        },
        { name: 'Miss', result: 'failure' },
      ],
    },
    {
      id: 'check',
      name: 'Check',
      dice: 'd100',
      advantage: 'lowest',
      outcomes: [
        { when: '@total = 100', name: 'Fumble', result: 'failure' },
        { when: '@total <= (@stat + @modifier) / 5', name: 'Extreme success', result: 'success' },
        { when: '@total <= (@stat + @modifier) / 2', name: 'Hard success', result: 'success' },
        { when: '@total <= @stat + @modifier', name: 'Success', result: 'success' },
        { name: 'Failure', result: 'failure' },
      ],
    },
    {
      id: 'skill',
      name: 'Skill roll',
      dice: 'd100',
      advantage: 'lowest',
      outcomes: [
        { when: '@total = 100', name: 'Fumble', result: 'failure' },
        { when: '@total <= (@skill + @modifier) / 5', name: 'Extreme success', result: 'success' },
        { when: '@total <= (@skill + @modifier) / 2', name: 'Hard success', result: 'success' },
        { when: '@total <= @skill + @modifier', name: 'Success', result: 'success' },
        { name: 'Failure', result: 'failure' },
      ],
    },
    {
      id: 'sanity',
      name: 'Sanity roll',
      dice: 'd100',
      difficulty: 6,
      outcomes: [
        { when: '@total <= @sanity', name: 'Success', result: 'success' },
        { name: 'Failure', result: 'failure', damage: { track: 'sanity', amount: 'd@difficulty', to: 'self' } },
      ],
    },
    {
      id: 'luck',
      name: 'Luck roll',
      dice: 'd100',
      outcomes: [
        { when: '@total <= @luck', name: 'Success', result: 'success' },
        { name: 'Failure', result: 'failure' },
      ],
    },
  ],
  initiative: '@dexterity',
};
