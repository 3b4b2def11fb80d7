import { MAX_EXPRESSION } from '#dice';
import {
  field,
  type FieldOptions,
  isObject,
  isStorable,
  type JsonObject,
  MAX_NUMBER,
  satisfies,
  type Words,
} from '#ruleset';
import { msg } from '../locales/index.js';
import { type Formula, isDamage } from './formulas.js';

/** Far above any real game, and low enough that a sheet is worked out at once. */
export const MOST = { stats: 200, derived: 200, tracks: 50, rolls: 200, outcomes: 20, conditions: 20 };

const KEY = /^[a-z0-9][a-z0-9_-]{0,63}$/;

function checked(schema: JsonObject, expects: Words, test: (value: unknown) => boolean) {
  return (options?: FieldOptions): PropertyDecorator =>
    field({ schema, expects, checks: (each) => [satisfies('isValid', test, each)] }, options);
}

const isKey = (value: unknown): boolean => typeof value === 'string' && KEY.test(value);
const isWhole = (value: unknown): boolean => Number.isInteger(value) && Math.abs(value as number) <= MAX_NUMBER;
const isFormula = (value: unknown): value is Formula =>
  Number.isFinite(value) || (isStorable(value) && value.length <= MAX_EXPRESSION);

const isRecordOf =
  (test: (value: unknown) => boolean) =>
  (value: unknown): boolean =>
    isObject(value) &&
    Object.keys(value).length <= MOST.stats &&
    Object.entries(value).every(([key, each]) => isKey(key) && test(each));

export const WHOLE = { type: 'integer', minimum: -MAX_NUMBER, maximum: MAX_NUMBER };

/** The id of a stat, a derived figure, a track or a roll. */
export const Key = checked(
  { type: 'string', pattern: KEY.source },
  msg('an id of 1 to 64 characters from a-z, 0-9, _ and -'),
  isKey,
);

/** Whether it can be read is checked with the whole game, which knows its names. */
export const FormulaText = checked(
  { type: ['string', 'number'], maxLength: MAX_EXPRESSION },
  msg('a number, or a formula of at most {most} characters', { most: MAX_EXPRESSION }),
  isFormula,
);

export const WeaponDice = checked(
  { type: 'string', maxLength: MAX_EXPRESSION, format: 'dice', examples: ['1d8'] },
  msg('dice such as 1d8 or 2d6+1, or a number'),
  (value) => isFormula(value) && isDamage(value),
);

export const StatValues = checked(
  { type: 'object', properties: {}, additionalProperties: WHOLE },
  msg('whole numbers up to {most}, each under its id', { most: MAX_NUMBER }),
  isRecordOf(isWhole),
);

/** A track's value, alone or as a sheet shows it. The `max` comes from the game, so one that is given counts for nothing. */
export type TrackValue = number | { value: number; max?: number };

const ON_A_SHEET = { type: 'object', properties: { value: WHOLE, max: WHOLE }, required: ['value'] };

export const TrackValues = checked(
  { type: 'object', properties: {}, additionalProperties: { anyOf: [WHOLE, ON_A_SHEET] } },
  msg('whole numbers up to {most}, each under its id', { most: MAX_NUMBER }),
  isRecordOf((each) =>
    isObject(each)
      ? isWhole(each.value) && Object.keys(each).every((key) => key in ON_A_SHEET.properties)
      : isWhole(each),
  ),
);
