import type { Json, JsonObject } from '#api';

/** The part of JSON Schema that the catalogue uses, with its hints for forms. */
export interface Schema {
  type?: 'object' | 'array' | 'string' | 'integer' | 'number' | 'boolean' | 'null';
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: boolean | Schema;
  items?: Schema;
  anyOf?: Schema[];
  enum?: (string | number)[];
  default?: Json;
  description?: string;
  examples?: string[];
  format?: string;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  'x-pick'?: 'character' | 'entry' | 'sheet';
  'x-list'?: string;
  'x-of'?: string;
  'x-having'?: string;
  'x-money'?: boolean;
  'x-party'?: boolean;
  'x-multiline'?: boolean;
  'x-derived'?: boolean;
  'x-unless-said'?: 'rules' | JsonObject;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A nullable field's schema, without the null. */
export function plain(schema: Schema): Schema {
  const { anyOf, ...rest } = schema;
  const others = anyOf?.filter(({ type }) => type !== 'null');
  return others?.length === 1 ? { ...others[0], ...rest } : schema;
}

/** The fields of an object, or of the object that may stand in for an id. */
export function fieldsOf(schema: Schema): [string, Schema][] {
  const shape = schema.anyOf?.find(({ type }) => type === 'object') ?? schema;
  return Object.entries(shape.properties ?? {}).map(([name, field]) => [name, plain(field)]);
}

export function schemaAt(schema: Schema, path: string): Schema | undefined {
  return path.split('.').reduce<Schema | undefined>((outer, part) => {
    if (outer?.items && /^(\d+|\*)$/.test(part)) return outer.items;
    return outer && fieldsOf(outer.items ?? outer).find(([name]) => name === part)?.[1];
  }, schema);
}

/** An object whose fields depend on something else, so that no form can be made for it. */
export const isShapeless = (schema: Schema): boolean => schema.additionalProperties === true;

/** An id beside a name or a title is made from it: nobody is asked for one. */
export function isMadeId(name: string, owner: Schema): boolean {
  return name === 'id' && fieldsOf(owner).some(([each]) => each === 'name' || each === 'title');
}

/** A path as it holds for every element of its lists: `items.name` for `items.0.name`. */
export const generalPath = (path: string): string => path.replace(/\.(\d+|\*)(?=\.|$)/g, '');

export const pathTo = (parent: string, name: string | number): string => (parent ? `${parent}.${name}` : `${name}`);

export const isWithin = (path: string, outer: string): boolean => path === outer || path.startsWith(`${outer}.`);

export interface Narrowing {
  /** Only the fields at these paths, in this order, with all that is in them. */
  only?: readonly string[];
  without?: readonly string[];
}

/** The schema with only the fields that a form should show. An object that is left with none goes too. */
export function narrowed(schema: Schema, { only, without = [] }: Narrowing, path = ''): Schema {
  if (schema.items) return { ...schema, items: narrowed(schema.items, { only, without }, path) };
  if (schema.anyOf) return { ...schema, anyOf: schema.anyOf.map((each) => narrowed(each, { only, without }, path)) };
  if (!schema.properties) return schema;
  const kept = fieldsOf(schema).flatMap(([name, field]): [string, Schema][] => {
    const at = pathTo(path, name);
    const isWanted = only?.map(generalPath).some((each) => isWithin(at, each) || isWithin(each, at)) ?? true;
    if (
      !isWanted ||
      field['x-derived'] ||
      without.map(generalPath).includes(at) ||
      isShapeless(field) ||
      isMadeId(name, schema)
    )
      return [];
    const inner = narrowed(field, { only, without }, at);
    return isEmptied(inner.items ?? inner) ? [] : [[name, inner]];
  });
  const place = ([name]: [string, Schema]): number =>
    only?.findIndex((each) => isWithin(generalPath(each), pathTo(path, name))) ?? 0;
  return { ...schema, properties: Object.fromEntries(kept.toSorted((a, b) => place(a) - place(b))) };
}

export function isEmptied(schema: Schema): boolean {
  return schema.type === 'object' && !schema.additionalProperties && fieldsOf(schema).length === 0;
}
