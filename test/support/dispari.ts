import { dispari } from '#rules-dispari';
import { events, tableOf, type TestTable } from './table.js';

export const pc = (
  id,
  [cor, des, men, ego] = [4, 4, 4, 4],
  professions: object = { scout: 5, cook: 3 },
  more = {},
) => ({
  id,
  name: id,
  characteristics: { cor, des, men, ego },
  professions: Object.entries(professions).map(([name, level]) => ({ name, level })),
  ...more,
});

export const npc = (id, figures = [4, 4, 4, 4], professions = {}, more = {}) =>
  pc(id, figures, professions, { kind: 'npc', ...more });

export const GIORGIO = pc(
  'giorgio',
  [5, 3, 4, 4],
  { cop: 4, swindler: 3, kickboxer: 1 },
  { gear: ['knife', 'pistol'] },
);

export const gameOf = (...cast) => tableOf(dispari, { cast });
export const gameWith = (settings, ...cast) => tableOf(dispari, { settings, cast });

export const hurt = (table: TestTable, character, track, amount) =>
  table.do('ApplyDamage', { character, track, amount });
export const adjust = (table: TestTable, character, set) =>
  table.do('AdjustSheet', { character, set, reason: 'Set-up' });
export const undo = (table: TestTable, { seq }) => table.do('VoidEntries', { entries: [seq], reason: 'A mistake' });
export const conditions = async (table: TestTable, character) => (await table.sheet(character)).conditions;
export const codeOf = async (table: TestTable, ...command: Parameters<TestTable['refusal']>) =>
  (await table.refusal(...command)).code;

export const tested = (entry) => events(entry, 'TestResolved')[0];
export const attacked = (entry) => events(entry, 'AttackResolved')[0];
export const damage = (entry) =>
  events(entry, 'DamageTaken').map(({ character, track, amount }) => [character, track, amount]);
export const diceOf = (entry) => Object.fromEntries(entry.rolls.map(({ name, count }) => [name, count]));
