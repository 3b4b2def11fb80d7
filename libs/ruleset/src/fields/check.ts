import { validateSync } from 'class-validator';
import { isObject, type Json, type JsonObject } from '../json.js';
import { msg } from '../locales/index.js';
import { malformed } from '../refusal.js';
import { didYouMean, excerpt, type Words } from '../words.js';
import { isStorable } from './decorators.js';
import { type Field, fieldsOf, type Shape } from './field.js';
import { passes } from './passes.js';

const pathTo = (parent: string, key: string): string => (parent ? `${parent}.${key}` : key);

/** Validates `value` with class-validator and returns it as plain data, or refuses it naming the field under `path`. */
export function check<T extends object>(shape: Shape<T>, value: unknown, path = ''): T {
  if (!isObject(value)) {
    const name = path || 'body';
    malformed(name, msg('{name} must be an object with named fields.', { name }));
  }
  const fields = fieldsOf(shape);
  const plain: JsonObject = {};
  for (const key of Object.keys(value)) {
    const given = value[key];
    const field = fields.get(key) ?? refuseUnknown(key, path, fields);
    if (given !== undefined && (given !== null || field.nullable)) plain[key] = given;
  }
  if (!passes(shape, plain)) refuseFirstFault(shape, plain, path);
  for (const key in plain) {
    const field = fields.get(key)!;
    if (field.shape) plain[key] = checkInside(field.shape, plain[key]!, pathTo(path, key));
  }
  return plain as T;
}

function refuseFirstFault(shape: Shape, plain: JsonObject, path: string): void {
  const instance = Object.assign(Object.create(shape.prototype as object) as object, plain);
  const [error] = validateSync(instance, {
    forbidUnknownValues: false,
    stopAtFirstError: true,
    dismissDefaultMessages: true,
  });
  if (error) refuseValue(pathTo(path, error.property), fieldsOf(shape).get(error.property)!, plain[error.property]);
}

function checkInside(shape: Shape, value: Json, path: string): Json {
  const checked = (each: Json, at: string): Json => (isObject(each) ? (check(shape, each, at) as JsonObject) : each);
  return Array.isArray(value) ? value.map((each, index) => checked(each, `${path}.${index}`)) : checked(value, path);
}

function refuseUnknown(key: string, parent: string, fields: ReadonlyMap<string, Field>): never {
  const path = pathTo(parent, excerpt(key));
  const hint = didYouMean(key, fields.keys());
  const known = [...fields.keys()].join(', ');
  const words = known
    ? msg('There is no field {path}{hint} The fields here are {known}.', { path, hint, known })
    : msg('There is no field {path}{hint}', { path, hint });
  malformed(path, words, 'unknown-field');
}

function expectation({ expects, list }: Field): Words {
  if (!list) return expects;
  return list.unique
    ? msg('a list of {min} to {max} different values, each {expects}', { min: list.min, max: list.max, expects })
    : msg('a list of {min} to {max} values, each {expects}', { min: list.min, max: list.max, expects });
}

function refuseValue(path: string, field: Field, given: Json | undefined): never {
  const wanted = expectation(field);
  if (given === undefined) {
    malformed(path, msg('{path} is missing: give {wanted}.', { path, wanted }), 'missing-field');
  }
  if (typeof given === 'string' && !isStorable(given)) {
    malformed(path, msg('{path} holds an invisible or damaged symbol. Type it again without pasting.', { path }));
  }
  const shown = excerpt(JSON.stringify(given), 60);
  const why = field.whyNot?.(given);
  if (why) malformed(path, why);
  const choices = typeof given === 'string' ? ((field.schema.enum as Json[] | undefined) ?? []) : [];
  const hint = didYouMean(
    typeof given === 'string' ? given : '',
    choices.filter((choice) => typeof choice === 'string'),
  );
  malformed(path, msg('{path} must be {wanted}, not {shown}{hint}', { path, wanted, shown, hint }));
}
