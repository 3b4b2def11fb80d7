import { copy, isObject, type Json, type JsonObject } from '../json.js';
import { type Field, fieldsOf, type Shape } from './field.js';

/** The JSON Schema that the catalogue, OpenAPI and the web forms share. */
export function schemaOf(shape: Shape): JsonObject {
  const fields = [...fieldsOf(shape)];
  const required = fields.filter(([, field]) => !field.optional).map(([name]) => name);
  return copy({
    type: 'object',
    properties: Object.fromEntries(fields.map(([name, field]) => [name, schemaOfField(field)])),
    required: required.length > 0 ? required : undefined,
    additionalProperties: false,
  });
}

function schemaOfField(field: Field): JsonObject {
  const { list } = field;
  const one = schemaOfValue(field);
  const value = list
    ? { type: 'array', items: one, minItems: list.min, maxItems: list.max, uniqueItems: list.unique || undefined }
    : one;
  return {
    ...(field.nullable ? { anyOf: [value, { type: 'null' }] } : value),
    default: field.default,
    description: field.description,
    'x-derived': field.derived,
  };
}

function schemaOfValue({ schema, shape }: Field): JsonObject {
  if (!shape) return schema;
  return Array.isArray(schema.anyOf) ? { anyOf: [...schema.anyOf, schemaOf(shape)] } : schemaOf(shape);
}

export function defaultsOf(shape: Shape): JsonObject {
  return copy(Object.fromEntries([...fieldsOf(shape)].map(([name, field]) => [name, field.default])));
}

const naming = new WeakMap<Shape, [string, Field][]>();

function namingFieldsOf(shape: Shape): [string, Field][] {
  let fields = naming.get(shape);
  if (!fields) {
    fields = [...fieldsOf(shape)].filter(([, field]) => field.shape ?? field.refersTo === 'character');
    naming.set(shape, fields);
  }
  return fields;
}

/** Adds to `found` every character id in `value`, wherever its shape has a `@CharacterId`. */
export function charactersIn(shape: Shape, value: unknown, found = new Set<string>()): Set<string> {
  if (!isObject(value)) return found;
  for (const [name, field] of namingFieldsOf(shape)) {
    const given = value[name];
    const values: (Json | undefined)[] = Array.isArray(given) ? given : [given];
    for (const each of values) {
      if (field.shape) charactersIn(field.shape, each, found);
      else if (typeof each === 'string') found.add(each);
    }
  }
  return found;
}
