import type { OwnGame } from '../definition/shapes.js';

export const d20: OwnGame = {
  name: 'd20',
  stats: [
    { id: 'strength', name: 'Strength', start: 10 },
    { id: 'dexterity', name: 'Dexterity', start: 10 },
    { id: 'constitution', name: 'Constitution', start: 10 },
    { id: 'intelligence', name: 'Intelligence', start: 10 },
    { id: 'wisdom', name: 'Wisdom', start: 10 },
    { id: 'charisma', name: 'Charisma', start: 10 },
    { id: 'level', name: 'Level', start: 1 },
    { id: 'hit-die', name: 'Hit die', start: 8 },
    { id: 'armour', name: 'Armour', start: 0 },
    { id: 'dex-limit', name: 'DEX in armour', start: 10 },
  ],
  derived: [
    { id: 'str', name: 'STR', formula: 'floor((@strength - 10) / 2)' },
    { id: 'dex', name: 'DEX', formula: 'floor((@dexterity - 10) / 2)' },
    { id: 'con', name: 'CON', formula: 'floor((@constitution - 10) / 2)' },
    { id: 'int', name: 'INT', formula: 'floor((@intelligence - 10) / 2)' },
    { id: 'wis', name: 'WIS', formula: 'floor((@wisdom - 10) / 2)' },
    { id: 'cha', name: 'CHA', formula: 'floor((@charisma - 10) / 2)' },
    { id: 'proficiency', name: 'Proficiency', formula: '1 + ceil(@level / 4)' },
    { id: 'ac', name: 'Armour class', formula: '10 + @armour + min(@dex, @dex-limit)' },
  ],
  tracks: [
    {
      id: 'hp',
      name: 'Hit points',
      max: 'max(1, @hit-die + (@level - 1) * (floor(@hit-die / 2) + 1) + @level * @con)',
      counts: 'down',
      conditions: [{ at: 0, name: 'down' }],
    },
  ],
  rolls: [
    {
      id: 'attack',
      name: 'Attack',
      dice: 'd20 + @stat + @proficiency + @weapon.bonus + @modifier',
      stats: ['str', 'dex'],
      advantage: 'highest',
      unarmed: '1',
      outcomes: [
        {
          when: '@natural = 20',
          name: 'Critical hit',
          result: 'success',
          damage: { track: 'hp', amount: '@weapon + @weapon + @stat' },
        },
        {
          when: '@natural > 1 and @total >= @target.ac',
          name: 'Hit',
          result: 'success',
          damage: { track: 'hp', amount: '@weapon + @stat' },
        },
        { name: 'Miss', result: 'failure' },
      ],
    },
    {
      id: 'check',
      name: 'Check',
      dice: 'd20 + @stat + @skill + @modifier',
      stats: ['str', 'dex', 'con', 'int', 'wis', 'cha'],
      advantage: 'highest',
      outcomes: [
        { when: '@total >= @difficulty', name: 'Success', result: 'success' },
        { name: 'Failure', result: 'failure' },
      ],
    },
    {
      id: 'trained',
      name: 'Check with proficiency',
      dice: 'd20 + @stat + @proficiency + @modifier',
      stats: ['str', 'dex', 'con', 'int', 'wis', 'cha'],
      advantage: 'highest',
      outcomes: [
        { when: '@total >= @difficulty', name: 'Success', result: 'success' },
        { name: 'Failure', result: 'failure' },
      ],
    },
  ],
  initiative: 'd20 + @dex',
};
