import { applyDecorators, HttpCode, SetMetadata } from '@nestjs/common';
import { ApiBearerAuth, ApiBody, ApiConsumes, ApiOperation, ApiQuery, ApiResponse } from '@nestjs/swagger';
import { fieldsOf, type JsonObject, schemaOf, type Shape } from '#ruleset';
import { ref } from '../openapi/schema-parts.js';

/** `member` is any valid token; with a `:campaign` in the path, one of that campaign. The owner passes everywhere. */
export type Access = 'anyone' | 'member' | 'gm' | 'owner';

export const ACCESS = Symbol('who may use a route');
export const ONLY_READS = Symbol('whether a route stores nothing');

export interface RouteSpec {
  access: Access;
  /** For a POST that stores nothing: it counts as a read for the rate limit. */
  onlyReads?: boolean;
  summary: string;
  status?: number;
  query?: Shape;
  /** A shape or a schema for a JSON body; a media type for an upload. */
  body?: Shape | JsonObject | string;
  /** The JSON answer's schema. */
  answer?: JsonObject;
  /** The media types of answers that are not JSON. */
  produces?: string[];
}

/** Who may use a route, and its part of the OpenAPI document. */
export function Route({
  access,
  onlyReads = false,
  summary,
  status = 200,
  query,
  body,
  answer,
  produces = [],
}: RouteSpec): MethodDecorator {
  const content = {
    ...(answer && { 'application/json': { schema: answer } }),
    ...Object.fromEntries(produces.map((type) => [type, { schema: { type: 'string' } }])),
  };
  const decorators = [
    SetMetadata(ACCESS, access),
    SetMetadata(ONLY_READS, onlyReads),
    HttpCode(status),
    ApiOperation({ summary, description: `For: ${WHO[access]}.` }),
    ApiResponse({ status, description: summary, content: Object.keys(content).length > 0 ? content : undefined }),
    ApiResponse({
      status: 'default',
      description: 'A problem',
      content: { 'application/problem+json': { schema: ref('Problem') } },
    }),
    ...(query ? parametersOf(query) : []),
  ];
  if (access !== 'anyone') decorators.push(ApiBearerAuth());
  if (typeof body === 'string') decorators.push(ApiConsumes(body), ApiBody({ schema: { type: 'string' } }));
  else if (body) decorators.push(ApiBody({ schema: typeof body === 'function' ? schemaOf(body) : body }));
  return applyDecorators(...decorators);
}

const WHO: Record<Access, string> = {
  anyone: 'anyone, with no token',
  member: 'any member',
  gm: 'a GM',
  owner: 'the owner',
};

function parametersOf(shape: Shape): MethodDecorator[] {
  const schemas = schemaOf(shape).properties as Record<string, JsonObject>;
  return [...fieldsOf(shape)].map(([name, { optional, description }]) =>
    ApiQuery({ name, required: !optional, description, schema: schemas[name] }),
  );
}
