import { isUnreadable, MAX_DICE, MAX_EXPRESSION, parseNotation, readFreeRoll } from '#dice';
import {
  IsBoolean,
  IsIn,
  IsInt,
  IsNumber,
  IsObject,
  IsString,
  Matches,
  Max,
  MaxLength,
  Min,
  ValidateBy,
} from 'class-validator';
import type { ValidationOptions } from 'class-validator';
import { isObject, type Json, type JsonObject } from '../json.js';
import { msg } from '../locales/index.js';
import { unreadableWords } from '../unreadable.js';
import { excerpt, ID_PATTERN, type Words } from '../words.js';
import { field, type FieldOptions, MAX_LIST, type Shape, type ValueType } from './field.js';

export const MAX_NUMBER = 1_000_000;
export const MAX_NAME = 200;
export const MAX_TEXT = 20_000;

/** Bounds here give 400. A range that is a rule of the game belongs in `decide`, which gives 422. */
export interface NumberOptions extends FieldOptions {
  min?: number;
  max?: number;
}

export function satisfies(
  name: string,
  test: (value: unknown) => boolean,
  options: ValidationOptions,
): PropertyDecorator {
  return ValidateBy({ name, validator: { validate: test } }, options);
}

/** PostgreSQL cannot hold a NUL, and canonical JSON has no form for half a surrogate pair. */
export function isStorable(text: unknown): text is string {
  return typeof text === 'string' && !/[\0\p{Cs}]/u.test(text);
}

function numeric(whole: boolean, { min = -MAX_NUMBER, max = MAX_NUMBER }: NumberOptions): ValueType {
  return {
    schema: { type: whole ? 'integer' : 'number', minimum: min, maximum: max },
    expects: whole
      ? msg('a whole number from {min} to {max}', { min, max })
      : msg('a number from {min} to {max}', { min, max }),
    checks: (each) => [whole ? IsInt(each) : IsNumber({}, each), Min(min, each), Max(max, each)],
  };
}

function text(maxLength: number, mayBeBlank: boolean, schema: JsonObject = {}): ValueType {
  const least = mayBeBlank ? 0 : 1;
  return {
    schema: { type: 'string', minLength: least, maxLength, ...schema },
    expects: msg('text of {least} to {maxLength} characters', { least, maxLength }),
    checks: (each) => [
      MaxLength(maxLength, each),
      satisfies('isText', (value) => isStorable(value) && (mayBeBlank || /\S/.test(value)), each),
    ],
  };
}

function id(schema: JsonObject = {}): ValueType {
  return {
    schema: { type: 'string', pattern: ID_PATTERN.source, ...schema },
    expects: msg('an id of 1 to 64 characters from a-z, 0-9 and -'),
    checks: (each) => [IsString(each), Matches(ID_PATTERN, each)],
  };
}

const AN_OBJECT: Words = msg('an object with named fields');

export const Int = (options: NumberOptions = {}): PropertyDecorator => field(numeric(true, options), options);
/** A whole number of the smallest coin. Forms and play files take it in the campaign's coins too. */
export const Money = (options: NumberOptions = {}): PropertyDecorator => {
  const type = numeric(true, { min: 0, ...options });
  return field({ ...type, schema: { ...type.schema, 'x-money': true } }, options);
};
export const Decimal = (options: NumberOptions = {}): PropertyDecorator => field(numeric(false, options), options);
export const Name = (options: FieldOptions & { mayBeBlank?: boolean } = {}): PropertyDecorator =>
  field(text(MAX_NAME, options.mayBeBlank ?? false), options);
export const Id = (options?: FieldOptions): PropertyDecorator => field(id(), options);

export const Text = (options: FieldOptions & { mayBeBlank?: boolean; maxLength?: number } = {}): PropertyDecorator =>
  field(text(options.maxLength ?? MAX_TEXT, options.mayBeBlank ?? false, { 'x-multiline': true }), options);

export interface FlagOptions extends FieldOptions {
  /** For forms, when leaving it out may mean yes: the rules work it out, or it is yes while the command has these values. */
  unlessSaid?: 'rules' | JsonObject;
}

/** Yes or no. A flag is optional unless it says otherwise. */
export const Flag = (options?: FlagOptions): PropertyDecorator =>
  field(
    {
      schema: { type: 'boolean', 'x-unless-said': options?.unlessSaid },
      expects: msg('true or false'),
      checks: (each) => [IsBoolean(each)],
    },
    { optional: true, ...options },
  );

export const OneOf = (values: readonly string[] | readonly number[], options?: FieldOptions): PropertyDecorator =>
  field(
    {
      schema: { type: typeof values[0] === 'number' ? 'integer' : 'string', enum: [...values] },
      expects: msg('one of {values}', { values: values.join(', ') }),
      checks: (each) => [IsIn(values, each)],
    },
    options,
  );

/** Names a character. Filters, secrecy and corrections learn from these fields whom an entry involves. */
export const CharacterId = (options: FieldOptions & { orParty?: boolean } = {}): PropertyDecorator =>
  field({ ...id({ 'x-pick': 'character', 'x-party': options.orParty }), refersTo: 'character' }, options);

export const EntrySeq = (options?: FieldOptions): PropertyDecorator => {
  const type = numeric(true, { min: 1, max: 2 ** 31 - 1 });
  return field({ ...type, schema: { ...type.schema, 'x-pick': 'entry' }, refersTo: 'entry' }, options);
};

export interface FromSheetOptions extends FieldOptions {
  /** The path in the command of the sheet's character; by default the sibling `character`. */
  of?: string;
  /** Offers only the elements that have this field, such as `weapon`. */
  having?: string;
}

/** The id (for `items`) or the name of something in one of a sheet's lists. Forms show a picker for it. */
export const FromSheet = (list: string, options: FromSheetOptions = {}): PropertyDecorator => {
  const schema = { 'x-pick': 'sheet', 'x-list': list, 'x-of': options.of, 'x-having': options.having };
  return field(list === 'items' ? id(schema) : text(MAX_NAME, false, schema), options);
};

export const DiceNotation = (options?: FieldOptions): PropertyDecorator =>
  field(
    {
      schema: { type: 'string', maxLength: MAX_NAME, format: 'dice', examples: ['2d6+3'] },
      expects: msg('dice such as 2d6+3, d20, 1d10! or 4dd, and at most {maxDice} of them', { maxDice: MAX_DICE }),
      checks: (each) => [
        satisfies(
          'isNotation',
          (value) => isStorable(value) && value.length <= MAX_NAME && !!parseNotation(value),
          each,
        ),
      ],
    },
    options,
  );

function whyNotFreeRoll(text: Json): Words | undefined {
  if (!isStorable(text)) return undefined;
  const read = readFreeRoll(text);
  if (!isUnreadable(read)) return undefined;
  const [dice, why] = [excerpt(text, 60), unreadableWords(read, text)];
  return msg('“{dice}” cannot be rolled. {why} Write dice such as 2d6+3, 2d20kh1 or 4dF.', { dice, why });
}

/** Any dice that a player may type, where `DiceNotation` takes only a sum. */
export const FreeRollNotation = (options?: FieldOptions): PropertyDecorator =>
  field(
    {
      schema: { type: 'string', maxLength: MAX_EXPRESSION, format: 'dice', examples: ['2d6+3', '2d20kh1+5'] },
      expects: msg('dice such as 2d6+3, 2d20kh1 or 4dF'),
      checks: (each) => [
        satisfies('isFreeRoll', (value) => isStorable(value) && !isUnreadable(readFreeRoll(value)), each),
      ],
      whyNot: whyNotFreeRoll,
    },
    options,
  );

export const Nested = (shape: Shape, options?: FieldOptions): PropertyDecorator =>
  field({ schema: {}, shape, expects: AN_OBJECT, checks: (each) => [IsObject(each)] }, options);

/** An id, or the whole thing. With `of`, forms pick the id from the items of the character at that path. */
export const IdOr = (shape: Shape, options?: FieldOptions & { of?: string }): PropertyDecorator =>
  field(
    {
      schema: { anyOf: [id(options?.of ? { 'x-pick': 'sheet', 'x-list': 'items', 'x-of': options.of } : {}).schema] },
      shape,
      expects: msg('an id or {object}', { object: AN_OBJECT }),
      checks: (each) => [
        satisfies('isIdOr', (value) => isObject(value) || (isStorable(value) && ID_PATTERN.test(value)), each),
      ],
    },
    options,
  );

/** Whole numbers under names that the table chooses; those in `required` must be there. */
export const Figures = (options: NumberOptions & { required?: readonly string[] } = {}): PropertyDecorator => {
  const { required = [], min = -MAX_NUMBER, max = MAX_NUMBER } = options;
  const figure = numeric(true, options);
  const isFigure = ([name, value]: [string, unknown]): boolean =>
    isStorable(name) &&
    /^\p{L}[^.]{0,199}$/u.test(name) &&
    Number.isInteger(value) &&
    Number(value) >= min &&
    Number(value) <= max;
  const isFigures = (value: unknown): boolean =>
    isObject(value) &&
    Object.keys(value).length <= MAX_LIST &&
    Object.entries(value).every(isFigure) &&
    required.every((name) => name in value);
  const among = required.join(', ');
  return field(
    {
      schema: {
        type: 'object',
        properties: Object.fromEntries(required.map((name) => [name, figure.schema])),
        required: [...required],
        additionalProperties: figure.schema,
      },
      expects: among
        ? msg('named figures ({among} among them), each {expects}', { among, expects: figure.expects })
        : msg('named figures, each {expects}', { expects: figure.expects }),
      checks: (each) => [satisfies('isFigures', isFigures, each)],
    },
    options,
  );
};

/** An object whose fields are checked later, against a shape that depends on the rest of the request. */
export const AnyObject = (options?: FieldOptions): PropertyDecorator =>
  field(
    { schema: { type: 'object', additionalProperties: true }, expects: AN_OBJECT, checks: (each) => [IsObject(each)] },
    options,
  );

/** The shape of a command or an event that carries nothing. */
export class Nothing {}
