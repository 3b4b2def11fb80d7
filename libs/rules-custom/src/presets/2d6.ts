import type { OwnGame } from '../definition/shapes.js';

export const twoD6: OwnGame = {
  name: '2d6',
  stats: [
    { id: 'force', name: 'Force', start: 0 },
    { id: 'finesse', name: 'Finesse', start: 0 },
    { id: 'wits', name: 'Wits', start: 0 },
    { id: 'heart', name: 'Heart', start: 0 },
    { id: 'nerve', name: 'Nerve', start: 0 },
    { id: 'armour', name: 'Armour', start: 0 },
  ],
  derived: [],
  tracks: [
    {
      id: 'harm',
      name: 'Harm',
      max: 6,
      counts: 'up',
      conditions: [
        { at: 4, name: 'badly hurt' },
        { at: 6, name: 'down' },
      ],
      rest: 2,
    },
  ],
  rolls: [
    {
      id: 'move',
      name: 'Move',
      dice: '2d6 + @stat + @modifier',
      stats: ['force', 'finesse', 'wits', 'heart', 'nerve'],
      advantage: 'highest',
      outcomes: [
        { when: '@total >= 10', name: 'Success', result: 'success' },
        { when: '@total >= 7', name: 'Success at a cost', result: 'partial' },
        { name: 'Miss', result: 'failure' },
      ],
    },
    {
      id: 'attack',
      name: 'Attack',
      dice: '2d6 + @stat + @weapon.bonus + @modifier',
      stats: ['force', 'finesse'],
      advantage: 'highest',
      unarmed: '1',
      outcomes: [
        {
          when: '@total >= 10',
          name: 'Success',
          result: 'success',
          damage: { track: 'harm', amount: '@weapon + 1 - @target.armour' },
        },
        {
          when: '@total >= 7',
          name: 'Success at a cost',
          result: 'partial',
          damage: { track: 'harm', amount: '@weapon - @target.armour' },
        },
        { name: 'Miss', result: 'failure' },
      ],
    },
  ],
};
