import { z } from 'zod';
import type { Json, JsonObject } from '#ruleset';

/** The schemas that the OpenAPI document lists by name. Generated clients use these names, so a released one stays. */
export const NAMED_SCHEMAS = new Map<string, z.ZodType>();

export function named<S extends z.ZodType>(name: string, schema: S): S {
  if (NAMED_SCHEMAS.has(name)) throw new Error(`Two schemas are named ${name}.`);
  NAMED_SCHEMAS.set(name, schema);
  return schema;
}

/** A value whose schema only the server knows, since it depends on the installed games or reports. */
export function fromServer<T>(name: string): z.ZodType<T> {
  return z.custom<T>().meta({ $ref: `#/components/schemas/${name}` });
}

/** An object that the document leaves open, though TypeScript may know its fields. */
export function openObject<T extends object = JsonObject>(): z.ZodType<T> {
  return z.custom<T>().meta({ type: 'object', additionalProperties: true });
}

export const anyJson = z.custom<Json>();
export const timestamp = z.string().meta({ format: 'date-time' });

/**
 * A schema for each field of `T`, a type that a lower library owns. After `satisfies FieldsOf<T>`, a field that is added
 * to `T`, or removed or retyped, is a compile error at its schema.
 */
export type FieldsOf<T> = { [Name in keyof Required<T>]: z.ZodType<T[Name]> };

export interface List<T> {
  items: T[];
}

/** `next` is the URL path of the next page. */
export interface Page<T> extends List<T> {
  next: string | null;
}

export function listOf<T>(item: z.ZodType<T>): z.ZodType<List<T>> {
  return z.object({ items: z.array(item) });
}

export function pageOf<T>(item: z.ZodType<T>): z.ZodType<Page<T>> {
  return z.object({ items: z.array(item), next: z.string().nullable() });
}
