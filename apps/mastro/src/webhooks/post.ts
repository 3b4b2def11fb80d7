import type { LookupAddress } from 'node:dns';
import { request as httpRequest, type IncomingHttpHeaders, type RequestOptions } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { LookupFunction } from 'node:net';
import type { AddressGuard } from './address.js';
import { Undelivered } from './problems.js';

export interface Outgoing {
  url: URL;
  headers: Record<string, string>;
  body: string;
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  /** Only its beginning. */
  body: string;
}

const TIMEOUT_MS = 15_000;
const LONGEST_ANSWER = 16_384;

function lookupOf(addresses: LookupAddress[]): LookupFunction {
  const [{ address, family }] = addresses as [LookupAddress];
  return (_host, { all }, done) => process.nextTick(() => (all ? done(null, addresses) : done(null, address, family)));
}

function exchange({ url, headers, body }: Outgoing, options: RequestOptions): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const send = url.protocol === 'https:' ? httpsRequest : httpRequest;
    const request = send(url, { ...options, method: 'POST', headers }, (response) => {
      const answer = { status: response.statusCode!, headers: response.headers, body: '' };
      // The status is the verdict, even if the body breaks off or never ends.
      request.off('error', reject).on('error', () => undefined);
      response.on('close', () => resolve(answer));
      response.setEncoding('utf8').on('data', (chunk: string) => {
        answer.body += chunk;
        if (answer.body.length > LONGEST_ANSWER) response.destroy();
      });
    });
    // An answer that switches protocols gives neither a response nor an error.
    request.on('upgrade', (_response, socket) => {
      socket.destroy();
      reject(new Undelivered('failing'));
    });
    request.on('error', reject).end(body);
  });
}

/** One POST, to an address that the guard allows. It follows no redirect, and throws nothing but `Undelivered`. */
export async function post(outgoing: Outgoing, guard: AddressGuard, stopping: AbortSignal): Promise<Answer> {
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  const timer = setTimeout(abort, stopping.aborted ? 0 : TIMEOUT_MS);
  stopping.addEventListener('abort', abort);
  try {
    const lookup = lookupOf(await guard.addressesOf(outgoing.url, attempt.signal));
    return await exchange(outgoing, { lookup, agent: false, signal: attempt.signal });
  } catch (error) {
    if (error instanceof Undelivered) throw error;
    if (attempt.signal.aborted) throw new Undelivered('no-answer');
    const isTls = /CERT|TLS|SSL|UNABLE_TO_VERIFY|EPROTO/.test(String((error as NodeJS.ErrnoException).code));
    throw new Undelivered(isTls ? 'certificate' : 'unreachable');
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', abort);
  }
}
