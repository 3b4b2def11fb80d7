import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { check, coerce, type JsonObject, type Locale, LOCALES, malformed, type Shape } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { msg } from '../locales/index.js';
import { readJson } from './body.js';

export interface CallerRequest extends FastifyRequest {
  caller?: Caller;
}

/** The most preferred of our languages in `Accept-Language`. A region counts as its language, so `it-CH, en` is Italian. */
export function languageOf({ headers }: FastifyRequest): Locale {
  const preferred = new Negotiator({ headers }).languages().map((tag) => tag.toLowerCase().split('-')[0]);
  return preferred.flatMap((wanted) => LOCALES.filter((known) => known === wanted))[0] ?? 'en';
}

const requestOf = (context: ExecutionContext): CallerRequest => context.switchToHttp().getRequest();

/** Who is asking, as the guard found. */
export const Who = createParamDecorator((_: unknown, context) => requestOf(context).caller);

/** The body as JSON, not yet validated. It is read only after the guard, so a stranger's body costs nothing. */
export const JsonBody = createParamDecorator((_: unknown, context) => readJson(requestOf(context).raw));

/** The body as a stream of bytes, of any type and length. */
export const Upload = createParamDecorator((_: unknown, context) => requestOf(context).raw);

const MAX_KEY = 255;

/** The `Idempotency-Key` header, if there is one. */
export const IdempotencyKey = createParamDecorator((_: unknown, context) => {
  const key = requestOf(context).headers['idempotency-key'];
  if (key === undefined || (key.length > 0 && key.length <= MAX_KEY)) return key;
  malformed('Idempotency-Key', msg('Idempotency-Key must be 1 to {maxKey} characters.', { maxKey: MAX_KEY }));
});

const checkedQuery = createParamDecorator(({ shape }: { shape: Shape }, context) => {
  const given = Object.entries(requestOf(context).query as JsonObject).filter(([, value]) => value !== '');
  return check(shape, coerce(shape, Object.fromEntries(given)));
});

/** The query string, validated against a shape. An empty parameter counts as left out. */
export const QueryOf = (shape: Shape): ParameterDecorator => checkedQuery({ shape });

/** A number in a path. Anything else gives NaN, which matches no entry or session. */
export function numberIn(part: string): number {
  return /^\d{1,15}$/.test(part) ? Number(part) : NaN;
}

/** The path of the page that follows this request's. */
export function nextPage(path: string, query: object): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${path}?${new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)])).toString()}`;
}
