import { STATUS_CODES } from 'node:http';
import { HttpException } from '@nestjs/common';
import type { Problem } from '#api';
import type { Reader } from '#campaign';
import { DamagedEntry, NewerFormat, StoreUnavailable } from '#ledger';
import { Refusal, type RefusalKind, translate, type Words } from '#ruleset';
import { msg } from '../locales/index.js';
import { WordedUnavailable } from '../storage/worded-unavailable.js';

/** An error that exists only over HTTP, such as 401 or 429. */
export class HttpProblem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly words: Words,
    readonly headers: Record<string, string> = {},
  ) {
    super(words.en);
  }
}

const STATUS: Record<RefusalKind, number> = {
  malformed: 400,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  stale: 412,
  tooLarge: 413,
  refused: 422,
};

const UNEXPECTED: Words = msg(
  'Something went wrong in the server, and its log says what. A command is safe to send again with the same Idempotency-Key.',
);

/** Turns any error into the answer that this reader may see. An unexpected error's message is withheld. */
export function problemOf(error: unknown, reader: Reader): Problem {
  const problem = (status: number, code: string, detail: string): Problem => ({
    title: STATUS_CODES[status] ?? 'Error',
    status,
    code,
    detail,
  });
  if (error instanceof Refusal) {
    const view = reader.refusal(error);
    return { ...problem(STATUS[error.kind], view.code, view.detail), ...view };
  }
  if (error instanceof HttpProblem) return problem(error.status, error.code, translate(error.words, reader.language));
  if (error instanceof WordedUnavailable)
    return problem(503, 'store-unavailable', translate(error.words, reader.language));
  if (error instanceof StoreUnavailable) return problem(503, 'store-unavailable', error.message);
  if (error instanceof DamagedEntry) return problem(500, 'damaged-entry', error.message);
  if (error instanceof NewerFormat) return problem(422, 'newer-format', error.message);
  const status =
    error instanceof HttpException ? error.getStatus() : Number((error as { statusCode?: number } | null)?.statusCode);
  if (status === 404) return problem(404, 'no-such-route', 'There is no such route. /docs lists them all.');
  if (status >= 400 && status < 500) return problem(status, 'bad-request', (error as Error).message);
  return problem(500, 'unexpected', translate(UNEXPECTED, reader.language));
}
