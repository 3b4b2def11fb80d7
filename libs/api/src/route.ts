import type { z } from 'zod';
import type { Shape } from '#ruleset';

/** `member` is any valid token; with a `{campaign}` in the path, one of that campaign. The owner passes everywhere. */
export type Access = 'anyone' | 'member' | 'gm' | 'owner';

export type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE';

export interface RouteDefinition {
  /** The OpenAPI operation id, as `Tag.name`. Generated clients use it, so a released one stays. */
  id: `${string}.${string}`;
  access: Access;
  summary: string;
  /** 200 when left out. */
  status?: number;
  /** For a POST that stores nothing: it counts as a read for the rate limit. */
  onlyReads?: boolean;
  /** The path's parameters that are not just any text. */
  params?: Record<string, z.ZodType>;
  query?: Shape;
  /** Optional request headers, each with its description. */
  headers?: Record<string, string>;
  /** A JSON body. */
  body?: Shape | z.ZodType;
  /** The media type of a body that is a file. */
  upload?: string;
  /** A JSON answer. */
  answer?: z.ZodType;
  /** The media types of answers that are not JSON. */
  produces?: readonly string[];
}

/** A feature's routes, by method and path: `'GET /v1/campaigns/{campaign}'`. */
export type Routes = Record<`${Method} /${string}`, RouteDefinition>;

export function splitRoute(name: string): { method: Method; path: string } {
  const [method, path] = name.split(' ') as [Method, string];
  return { method, path };
}
