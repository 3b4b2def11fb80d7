import { ArrayMaxSize, ArrayMinSize, ArrayUnique, IsArray, IsOptional, type ValidationOptions } from 'class-validator';
import type { Json, JsonObject } from '../json.js';
import type { Words } from '../words.js';

/** A class whose properties carry the decorators in `decorators.ts`. */
export type Shape<T = object> = new () => T;

export interface ListOptions {
  min?: number;
  max?: number;
  unique?: boolean;
}

export interface FieldOptions {
  optional?: boolean;
  /** Makes the field optional and is published in its schema. Settings are stored with it; a rule applies its own. */
  default?: Json;
  /** Keeps a `null`, which otherwise counts as left out. */
  nullable?: boolean;
  /** A list of such values; of at most 100 unless it says otherwise. */
  list?: true | ListOptions;
  description?: string;
  /** No generated form asks for it: the sheet works it out and may be sent back, or it has a form of its own. */
  derived?: true;
}

/** What one kind of value is: how it is checked, published and described to someone who got it wrong. */
export interface ValueType {
  schema: JsonObject;
  expects: Words;
  checks: (options: ValidationOptions) => PropertyDecorator[];
  /** A sentence on what is wrong with a value, where `expects` would leave the user guessing. */
  whyNot?: (given: Json) => Words | undefined;
  shape?: Shape;
  refersTo?: 'character' | 'entry';
}

export interface Field extends ValueType, Omit<FieldOptions, 'list'> {
  list?: Required<ListOptions>;
}

export const MAX_LIST = 100;

const declared = new WeakMap<object, Map<string, Field>>();
const inherited = new WeakMap<Shape, ReadonlyMap<string, Field>>();

/** Puts class-validator's checks on a property, and remembers the rest for schemas, forms and errors. */
export function field(type: ValueType, options: FieldOptions = {}): PropertyDecorator {
  const list = options.list && { min: 0, max: MAX_LIST, unique: false, ...(options.list === true ? {} : options.list) };
  const optional = options.optional ?? options.default !== undefined;
  const decorators = type.checks({ each: Boolean(list) });
  if (list) decorators.push(IsArray(), ArrayMinSize(list.min), ArrayMaxSize(list.max));
  if (list?.unique) decorators.push(ArrayUnique());
  if (optional || options.nullable) decorators.push(IsOptional());
  return (prototype, property) => {
    for (const decorate of decorators) decorate(prototype, property);
    const fields = declared.get(prototype) ?? new Map<string, Field>();
    declared.set(prototype, fields.set(String(property), { ...type, ...options, optional, list }));
  };
}

/** A shape's fields, those of its base classes first. */
export function fieldsOf(shape: Shape): ReadonlyMap<string, Field> {
  let fields = inherited.get(shape);
  if (!fields) inherited.set(shape, (fields = new Map(fieldsOnChain(shape.prototype as object))));
  return fields;
}

function fieldsOnChain(prototype: object | null): [string, Field][] {
  if (prototype === null) return [];
  return [...fieldsOnChain(Object.getPrototypeOf(prototype) as object | null), ...(declared.get(prototype) ?? [])];
}
