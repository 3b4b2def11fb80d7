import { principiantes } from '#rules-principiantes';
import { tableOf } from './table.js';

const items = [{ id: 'pistol', name: 'Pistol', weapon: { damage: 4 } }];
const pepito = {
  name: 'Pepito',
  characteristics: { strength: 3, agility: 1, constitution: 2 },
  skills: [{ name: 'repair', value: 2 }],
  items,
};
const juanito = { name: 'Juanito', characteristics: { strength: 1, agility: 3, constitution: 1 }, items };
const guard = { ...juanito, name: 'Guard', kind: 'npc' };

/** The two of the worked examples, and an NPC. */
export const playground = (settings?: object) => tableOf(principiantes, { settings, cast: [pepito, juanito, guard] });

export const blow = (attacker: string, defender: string, more?: object) => ({
  attacker: { character: attacker },
  defender: { character: defender },
  ...more,
});

/** Table dice, one face each. */
export const faces = (dice: Record<string, number>) =>
  Object.fromEntries(Object.entries(dice).map(([name, face]) => [name, [face]]));
