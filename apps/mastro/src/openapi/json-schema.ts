import { z } from 'zod';
import { NAMED_SCHEMAS } from '#api';
import type { JsonObject } from '#ruleset';

const SCHEMAS = '#/components/schemas/';

export const ref = (name: string): JsonObject => ({ $ref: SCHEMAS + name });
export const oneOfTexts = (...values: string[]): JsonObject => ({ type: 'string', enum: values });

export function objectOf(properties: Record<string, JsonObject>): JsonObject {
  return { type: 'object', properties, required: Object.keys(properties) };
}

/** The JSON Schema of each of `schemas`, in which any other of them is a `$ref`. */
function convert(schemas: Map<string, z.ZodType>): Record<string, JsonObject> {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of schemas) registry.add(schema, { id });
  const converted = z.toJSONSchema(registry, {
    uri: (id) => SCHEMAS + id,
    // In this mode objects stay open, as they must: a later release may add a field to any answer.
    io: 'input',
    unrepresentable: 'any',
    override({ jsonSchema }) {
      // These describe JavaScript's types, not the API.
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      delete jsonSchema.readOnly;
    },
  });
  return Object.fromEntries(
    Object.entries(converted.schemas).map(([id, { $id, $schema, ...schema }]) => [id, schema as JsonObject]),
  );
}

export function namedSchemas(): Record<string, JsonObject> {
  return convert(NAMED_SCHEMAS);
}

/** A schema as a route shows it: by reference if it has a name, otherwise in full. */
export function jsonSchemaOf(schema: z.ZodType): JsonObject {
  const [name] = [...NAMED_SCHEMAS].find(([, named]) => named === schema) ?? [];
  return name ? ref(name) : convert(new Map([...NAMED_SCHEMAS, ['unnamed', schema]])).unnamed!;
}
