import type { JsonObject } from '#ruleset';

export const TEXT = { type: 'string' };
export const INTEGER = { type: 'integer' };
export const NUMBER = { type: 'number' };
export const BOOLEAN = { type: 'boolean' };
export const TIME = { type: 'string', format: 'date-time' };
export const ANYTHING = {};
export const OPEN_OBJECT = { type: 'object', additionalProperties: true };

export const ref = (name: string): JsonObject => ({ $ref: `#/components/schemas/${name}` });
export const listOf = (items: JsonObject): JsonObject => ({ type: 'array', items });
export const orNull = (schema: JsonObject): JsonObject => ({ anyOf: [schema, { type: 'null' }] });
export const choice = (...values: string[]): JsonObject => ({ type: 'string', enum: values });

export function object(required: Record<string, JsonObject>, optional: Record<string, JsonObject> = {}): JsonObject {
  return { type: 'object', properties: { ...required, ...optional }, required: Object.keys(required) };
}

export const itemsOf = (item: JsonObject): JsonObject => object({ items: listOf(item) });
export const pageOf = (item: JsonObject): JsonObject => object({ items: listOf(item), next: orNull(TEXT) });
