import type { Problem } from '#api';
import { defineWords, language } from '../i18n/index.js';
import { token } from './token.js';

const words = defineWords({
  unreachable: [
    'The ledger cannot be reached. Check that it is running and that this device is on its network, then try again.',
    'Il registro non risponde. Controlla che sia acceso e che questo dispositivo sia sulla sua rete, poi riprova.',
  ],
  unexpected: (status: number) => [
    `The server gave an unexpected answer (${status}). Try again.`,
    `Il server ha dato una risposta inattesa (${status}). Riprova.`,
  ],
});

/** A refusal, in the reader's words. Status 0 means that no answer came. */
export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }

  /** Whether the same request may well succeed in a moment. */
  get isPassing(): boolean {
    return [0, 429, 502, 503, 504].includes(this.problem.status);
  }
}

export interface Call {
  method?: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  json?: unknown;
  /** A file, sent as it is. */
  file?: Blob;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

function failure(status: number, detail: string): ApiError {
  return new ApiError({ status, code: 'no-answer', title: detail, detail });
}

/** Answers with a successful response, or throws an `ApiError`. A call with a body is a POST unless it says otherwise. */
export async function call(path: string, { method, json, file, headers, signal }: Call = {}): Promise<Response> {
  const t = words[language.get()];
  const body = file ?? (json === undefined ? undefined : JSON.stringify(json));
  const response = await fetch(path, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    body,
    signal,
    headers: {
      authorization: `Bearer ${token.get()}`,
      'accept-language': language.get(),
      ...(body !== undefined && { 'content-type': file ? 'application/octet-stream' : 'application/json' }),
      ...headers,
    },
  }).catch(() => {
    throw failure(0, t.unreachable);
  });
  if (response.ok) return response;
  const problem = (await response.json().catch(() => undefined)) as Problem | undefined;
  throw problem?.detail
    ? new ApiError({ ...problem, status: response.status })
    : failure(response.status, t.unexpected(response.status));
}

export async function request<T>(path: string, options?: Call): Promise<T> {
  const response = await call(path, options);
  if (response.status === 204) return undefined as T;
  return (await response.json().catch(() => {
    throw failure(0, words[language.get()].unreachable);
  })) as T;
}

/** `path?a=1`, without the values that are missing or empty. */
export function withQuery(path: string, values: Record<string, string | number | boolean | null | undefined>): string {
  const given = Object.entries(values).filter(([, value]) => value != null && value !== '');
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${path}?${query}` : path;
}
