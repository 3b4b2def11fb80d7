import type { OwnGame } from '../definition/shapes.js';

export const fate: OwnGame = {
  name: 'Fate dice',
  stats: [
    { id: 'force', name: 'Force', start: 1 },
    { id: 'finesse', name: 'Finesse', start: 1 },
    { id: 'wits', name: 'Wits', start: 1 },
    { id: 'heart', name: 'Heart', start: 1 },
    { id: 'nerve', name: 'Nerve', start: 1 },
  ],
  derived: [{ id: 'defence', name: 'Defence', formula: 'max(@force, @finesse)' }],
  tracks: [
    {
      id: 'stress',
      name: 'Stress',
      max: '3 + max(0, @nerve)',
      counts: 'up',
      conditions: [{ at: '@stress.max', name: 'down' }],
    },
    { id: 'luck', name: 'Luck', max: 3, counts: 'down' },
  ],
  rolls: [
    {
      id: 'check',
      name: 'Check',
      dice: '4dF + @stat + @skill + @modifier',
      stats: ['force', 'finesse', 'wits', 'heart', 'nerve'],
      outcomes: [
        { when: '@total >= @difficulty + 3', name: 'Great success', result: 'success' },
        { when: '@total > @difficulty', name: 'Success', result: 'success' },
        { when: '@total = @difficulty', name: 'Tie', result: 'tie' },
        { name: 'Failure', result: 'failure' },
      ],
    },
    {
      id: 'attack',
      name: 'Attack',
      dice: '4dF + @stat + @skill + @modifier',
      stats: ['force', 'finesse', 'wits'],
      outcomes: [
        {
          when: '@total > @target.defence',
          name: 'Hit',
          result: 'success',
          damage: { track: 'stress', amount: '@total - @target.defence' },
        },
        { when: '@total = @target.defence', name: 'Tie', result: 'tie' },
        { name: 'Miss', result: 'failure' },
      ],
    },
  ],
  initiative: '4dF + @finesse',
};
