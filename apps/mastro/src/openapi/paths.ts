import { type Access, type RouteDefinition, ROUTES, splitRoute } from '#api';
import { fieldsOf, type JsonObject, schemaOf, type Shape } from '#ruleset';
import { jsonSchemaOf, ref } from './json-schema.js';

type Schemas = Record<string, JsonObject>;

const TEXT = { type: 'string' };

const WHO: Record<Access, string> = {
  anyone: 'anyone, with no token',
  member: 'any member',
  gm: 'a GM',
  owner: 'the owner',
};

function pathParameters(path: string, { params }: RouteDefinition, schemas: Schemas): JsonObject[] {
  return (path.match(/(?<=\{)\w+/g) ?? []).map((name) => {
    const schema: JsonObject = params?.[name] ? jsonSchemaOf(params[name]) : TEXT;
    // Written out in place, so that a tool which follows no references still offers the values.
    const [, referred] = Object.entries(schemas).find(([id]) => ref(id).$ref === schema.$ref) ?? [];
    return { name, in: 'path', required: true, schema: referred ?? schema };
  });
}

function queryParameters(query: Shape): JsonObject[] {
  const schemas = schemaOf(query).properties as Schemas;
  return [...fieldsOf(query)].map(([name, { optional, description }]) => ({
    name,
    in: 'query',
    required: !optional,
    description,
    schema: schemas[name],
  }));
}

function headerParameters({ headers = {} }: RouteDefinition): JsonObject[] {
  return Object.entries(headers).map(([name, description]) => ({
    name,
    in: 'header',
    required: false,
    description,
    schema: TEXT,
  }));
}

function requestBody({ body, upload }: RouteDefinition): JsonObject | undefined {
  if (upload) return { required: true, content: { [upload]: { schema: TEXT } } };
  if (!body) return undefined;
  const schema = typeof body === 'function' ? schemaOf(body) : jsonSchemaOf(body);
  return { required: true, content: { 'application/json': { schema } } };
}

function responses({ status = 200, summary, answer, produces = [], headers = {} }: RouteDefinition): JsonObject {
  const content = {
    ...(answer && { 'application/json': { schema: jsonSchemaOf(answer) } }),
    ...Object.fromEntries(produces.map((type) => [type, { schema: TEXT }])),
  };
  return {
    [status]: { description: summary, content: Object.keys(content).length > 0 ? content : undefined },
    ...('if-none-match' in headers && { 304: { description: 'Not modified' } }),
    default: { description: 'A problem', content: { 'application/problem+json': { schema: ref('Problem') } } },
  };
}

function operation(path: string, route: RouteDefinition, schemas: Schemas): JsonObject {
  const { id, access, summary, query } = route;
  return {
    operationId: id,
    tags: id.split('.', 1),
    summary,
    description: `For: ${WHO[access]}.`,
    security: access === 'anyone' ? undefined : [{ bearer: [] }],
    parameters: [
      ...pathParameters(path, route, schemas),
      ...(query ? queryParameters(query) : []),
      ...headerParameters(route),
    ],
    requestBody: requestBody(route),
    responses: responses(route),
  };
}

/** The document's `paths`, given its named schemas. */
export function pathsOf(schemas: Schemas): Record<string, JsonObject> {
  const paths: Record<string, JsonObject> = {};
  for (const [name, route] of Object.entries(ROUTES)) {
    const { method, path } = splitRoute(name);
    (paths[path] ??= {})[method.toLowerCase()] = operation(path, route, schemas);
  }
  return paths;
}
