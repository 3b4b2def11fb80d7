import type { LoggedRoll, Term } from '../message.js';
import type { Reading } from '../reading.js';
import { at, type Fields, fieldsOf, isFields, listOf, numberOf, parsed, textOf } from '../values.js';

/** The fields in which a roll or a term holds others. `number` and `faces` do when they were rolled themselves. */
const HOLDERS = ['terms', 'dice', 'rolls', 'roll', 'term', 'operands', 'die', 'number', 'faces'];
const MOST_DEPTH = 60;

/** Rolls are stored as objects or as JSON texts. */
const opened = (value: unknown): unknown =>
  typeof value === 'string' && value.startsWith('{') ? parsed(value) : value;

const sidesOf = ({ faces }: Fields): number | undefined => numberOf(faces) ?? numberOf(at(faces, 'total'));

/** Class names vary with the game system, so a die is known by its `faces`. */
function diceIn(value: unknown, depth = 0): Fields[] {
  const holder = opened(value);
  if (depth > MOST_DEPTH) return [];
  if (Array.isArray(holder)) return holder.flatMap((each) => diceIn(each, depth + 1));
  if (!isFields(holder)) return [];
  const inner = HOLDERS.flatMap((field) => diceIn(holder[field], depth + 1));
  return holder.faces === undefined || holder.faces === null ? inner : [...inner, holder];
}

function termOf(die: Fields, reading: Reading): Term[] {
  // A coin's faces are 0 and 1.
  const shift = die.class === 'Coin' ? 1 : 0;
  const thrown = listOf(Array.isArray(die.rolls) ? die.rolls : die.results).map((each) => {
    const { result, roll, active, discarded, rerolled } = fieldsOf(each);
    const face = numberOf(result ?? roll);
    const isDropped = active === undefined ? Boolean(discarded || rerolled) : !active;
    return { face: face === undefined ? face : face + shift, isDropped };
  });
  return reading.term(sidesOf(die), thrown, die.class === 'FateDie');
}

export function rollOf(value: unknown, reading: Reading): LoggedRoll[] {
  const roll = opened(value);
  if (!isFields(roll)) {
    if (value) reading.skip('dice');
    return [];
  }
  const dice = diceIn(roll);
  // Symbaroum pools a test with its damage, and the sum of the two means nothing.
  const isPooled = dice.some((die) => at(die, 'options', 'rollOrder') !== undefined);
  const total = isPooled ? undefined : numberOf(roll.total);
  return [{ formula: textOf(roll.formula), total, dice: dice.flatMap((die) => termOf(die, reading)) }];
}

/** The rolls anywhere in a system's or a module's own data. */
export function rollsWithin(value: unknown, reading: Reading, depth = 0): LoggedRoll[] {
  const holder = opened(value);
  if (typeof holder !== 'object' || holder === null || depth > MOST_DEPTH) return [];
  if ('formula' in holder && 'terms' in holder) return rollOf(holder, reading);
  return Object.values(holder).flatMap((each) => rollsWithin(each, reading, depth + 1));
}

export const flavorOf = (roll: unknown): string | undefined => textOf(at(opened(roll), 'options', 'flavor'));
