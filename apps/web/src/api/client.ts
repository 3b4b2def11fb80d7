import type { AnswerOf, Problem, RouteName } from '#api';
import { language, translate } from '../i18n/index.js';
import { msg } from './locales/index.js';
import { token } from './token.js';
import { type GetRoute, type InputArgument, methodOf, urlOf, type UrlParts } from './url.js';

/** A failed request, worded for the user. Status 0 means that no answer came. */
export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }

  /** Whether the same request may well succeed in a moment. */
  get isTransient(): boolean {
    return [0, 429, 502, 503, 504].includes(this.problem.status);
  }
}

interface CallOptions {
  signal?: AbortSignal;
  /** A token to use in place of this tab's. */
  as?: string;
}

/** Any route's input, as the code that sends it sees it. */
interface AnyInput extends UrlParts, CallOptions {
  headers?: Record<string, string>;
  body?: unknown;
  file?: Blob | FormData;
}

/** By code, for refusals that speak to a programmer of headers and ids. */
const REWORDED = new Map([
  ['no-valid-token', msg('Your link no longer works. Ask the GM for a new one.')],
  ['no-such-member', msg('That member has been removed.')],
]);

function detailOf({ code, status, detail }: Problem): string {
  const words =
    code === 'no-such-campaign' && status === 404 ? msg('This campaign is not in the ledger.') : REWORDED.get(code);
  return words ? translate(words, language.get()) : detail;
}

function failure(status: number, detail: string): ApiError {
  return new ApiError({ status, code: 'no-answer', title: detail, detail });
}

/** For a deletion: what is not there was deleted by an earlier try. */
export function unlessGone(error: unknown): void {
  if (!(error instanceof ApiError) || error.problem.status !== 404) throw error;
}

function throwUnreachable(): never {
  throw failure(
    0,
    translate(
      msg(
        'The ledger cannot be reached. Check that it is running and that this device is on its network, then try again.',
      ),
      language.get(),
    ),
  );
}

/** A browser fails to send a file that has changed since it was chosen, in the same way as when the network is down. */
async function throwUnsent(sent: Blob | FormData | undefined): Promise<never> {
  try {
    for (const file of sent instanceof FormData ? sent.values() : [sent])
      if (file instanceof Blob) await file.slice(0, 1).arrayBuffer();
  } catch {
    const detail = translate(msg('The file was saved again or moved after it was chosen.'), language.get());
    throw new ApiError({ status: 409, code: 'file-changed', title: detail, detail });
  }
  throwUnreachable();
}

async function send(method: string, url: string, { body, file, headers, signal, as }: AnyInput): Promise<Response> {
  const content = file ?? (body === undefined ? undefined : JSON.stringify(body));
  const response = await fetch(url, {
    method,
    body: content,
    signal,
    headers: {
      authorization: `Bearer ${as ?? token.get()}`,
      'accept-language': language.get(),
      // A form's type names its boundary, which only the browser knows.
      ...(content !== undefined &&
        !(file instanceof FormData) && { 'content-type': file ? 'application/octet-stream' : 'application/json' }),
      ...headers,
    },
  }).catch(() => throwUnsent(file));
  if (response.ok) return response;
  // A proxy's error page is not one of the server's problems.
  const problem: Problem | undefined = await response.json().catch(() => undefined);
  throw problem?.detail
    ? new ApiError({ ...problem, status: response.status, detail: detailOf(problem) })
    : failure(
        response.status,
        translate(
          msg('The server gave an unexpected answer ({status}). Try again.', { status: response.status }),
          language.get(),
        ),
      );
}

/** Calls a route for a file or a stream. Gives a successful response, or throws an `ApiError`. */
export function requestRaw<R extends RouteName>(route: R, ...input: InputArgument<R, CallOptions>): Promise<Response>;
export function requestRaw(route: RouteName, input: AnyInput = {}): Promise<Response> {
  return send(methodOf(route), urlOf(route, input), input);
}

/** Calls a route. Gives its answer, or throws an `ApiError`. */
export function request<R extends RouteName>(route: R, ...input: InputArgument<R, CallOptions>): Promise<AnswerOf<R>>;
export async function request(route: RouteName, input: AnyInput = {}): Promise<unknown> {
  const response = await send(methodOf(route), urlOf(route, input), input);
  return response.status === 204 ? undefined : response.json().catch(throwUnreachable);
}

/** Reads a route at a URL that is already made, such as a page's `next`. */
export async function readAt<R extends GetRoute>(url: string, signal: AbortSignal): Promise<AnswerOf<R>> {
  return (await send('GET', url, { signal })).json().catch(throwUnreachable);
}
