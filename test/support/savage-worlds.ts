import { savageWorlds } from '#rules-savage-worlds';
import { events, tableOf } from './table.js';

const attributes = { agility: 6, smarts: 6, spirit: 6, strength: 6, vigor: 6 };
const skills = (dice: Record<string, number>) => Object.entries(dice).map(([name, die]) => ({ name, die }));
const rita = {
  name: 'Rita',
  attributes: { ...attributes, smarts: 4, strength: 8 },
  skills: skills({ fighting: 8, shooting: 8, throwing: 6, healing: 6 }),
  edges: [{ name: 'Command', leadership: { bonus: 1, appliesTo: 'recovery' } }],
  hindrances: [{ name: 'Greedy' }],
  items: [
    { id: 'sword', name: 'Sword', weapon: { damage: '1d8', blade: true } },
    { id: 'gloves', name: 'Boxing gloves', weapon: { soft: true } },
    { id: 'pistol', name: 'Pistol', weapon: { damage: '2d6', firearm: true } },
    { id: 'grenade', name: 'Grenade', weapon: { damage: '3d6', shortRange: 5 } },
  ],
};
const mail = { id: 'mail', name: 'Mail', armour: 2 };
const captain = {
  name: 'Captain',
  kind: 'npc',
  wildCard: true,
  attributes,
  skills: skills({ fighting: 8 }),
  items: [mail],
};
const thug = { name: 'Thug', kind: 'npc', attributes, skills: skills({ fighting: 6 }) };

/** The three of the worked examples. */
export const savage = (settings?: object) => tableOf(savageWorlds, { settings, cast: [rita, captain, thug] });

/** A Wild Card's table dice for one trait roll. */
export const trait = (name: string, faces: number[], wild = [2]) => ({ [name]: faces, [`wild:${name}`]: wild });

/** The data of the first event of a type. */
export const first = async (entry: Promise<any>, type = 'TestResolved') => events(await entry, type)[0];

export const character = 'rita';
export const attacker = { character };
