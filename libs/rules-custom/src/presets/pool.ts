import type { OwnGame } from '../definition/shapes.js';

export const pool: OwnGame = {
  name: 'Dice pool',
  stats: [
    { id: 'strength', name: 'Strength', start: 3 },
    { id: 'dexterity', name: 'Dexterity', start: 3 },
    { id: 'wits', name: 'Wits', start: 3 },
    { id: 'charisma', name: 'Charisma', start: 3 },
    { id: 'willpower', name: 'Willpower', start: 3 },
  ],
  derived: [{ id: 'defence', name: 'Defence', formula: 'ceil((@dexterity + @wits) / 6)' }],
  tracks: [
    {
      id: 'health',
      name: 'Health',
      max: '4 + @strength',
      counts: 'down',
      conditions: [
        { at: 2, name: 'badly hurt' },
        { at: 0, name: 'down' },
      ],
    },
    {
      id: 'stress',
      name: 'Stress',
      max: '2 + @willpower',
      counts: 'up',
      conditions: [{ at: '@stress.max', name: 'broken' }],
    },
  ],
  rolls: [
    {
      id: 'check',
      name: 'Check',
      dice: '(@stat + @skill + @modifier)d6>=5',
      stats: ['strength', 'dexterity', 'wits', 'charisma', 'willpower'],
      difficulty: 1,
      outcomes: [
        { when: '@total >= @difficulty + 3', name: 'Great success', result: 'success' },
        { when: '@total >= @difficulty', name: 'Success', result: 'success' },
        { name: 'Failure', result: 'failure' },
      ],
    },
    {
      id: 'attack',
      name: 'Attack',
      dice: '(@stat + @skill + @weapon.bonus + @modifier)d6>=5',
      stats: ['strength', 'dexterity'],
      unarmed: '1',
      outcomes: [
        {
          when: '@total >= max(1, @target.defence)',
          name: 'Hit',
          result: 'success',
          damage: { track: 'health', amount: '@weapon + @total - @target.defence' },
        },
        { name: 'Miss', result: 'failure' },
      ],
    },
  ],
  initiative: 'd6 + @dexterity + @wits',
};
