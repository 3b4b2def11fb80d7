import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { eventually } from './waiting.js';

// A webhook's receiver on loopback, written from the services' documented rules. Tests send to nothing else.

export const ALLOW_PRIVATE = { MASTRO_WEBHOOKS_ALLOW_PRIVATE: '1' };

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: string | object;
}

export interface Received {
  url: URL;
  headers: IncomingHttpHeaders;
  raw: string;
  body: any;
  at: number;
  status?: number;
}

const RULES: Record<string, (body: any, url: URL) => Reply> = {
  discord: ({ content }, url) => {
    if (!content?.trim()) return { status: 400, body: { code: 50006 } };
    if (content.length > 2000) return { status: 400, body: { code: 50035 } };
    return url.searchParams.get('wait') === 'true' ? { status: 200, body: { content } } : { status: 204 };
  },
  slack: ({ text }) => (text?.length <= 4000 ? { status: 200, body: 'ok' } : { status: 400, body: 'invalid_payload' }),
  telegram: ({ chat_id, text }, url) => {
    if (!url.pathname.endsWith('/sendMessage')) return { status: 404, body: { ok: false } };
    const ok = Boolean(chat_id && text && text.length <= 4096);
    return { status: ok ? 200 : 400, body: { ok } };
  },
  standard: () => ({ status: 204 }),
};

const stops: (() => void)[] = [];
afterAll(() => stops.forEach((stop) => stop()));

export async function receiver(kind = 'standard') {
  const server = createServer(async (request, response) => {
    const raw = await text(request);
    const url = new URL(request.url, self.url);
    const got: Received = { url, headers: request.headers, raw, body: JSON.parse(raw), at: performance.now() };
    self.requests.push(got);
    const reply = self.next.shift() ?? self.always ?? RULES[kind](got.body, url);
    if (reply === 'hang') return;
    got.status = reply.status;
    response
      .writeHead(reply.status, reply.headers)
      .end(typeof reply.body === 'object' ? JSON.stringify(reply.body) : reply.body);
  });
  server.on('connection', () => self.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stops.push(() => server.close().closeAllConnections());
  const self = {
    kind,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/botTHE-TOKEN-IN-THE-ADDRESS-0123456789`,
    connections: 0,
    requests: [] as Received[],
    /** Replies for the next requests, and then for all of them, in place of the service's own. */
    next: [] as (Reply | 'hang')[],
    always: undefined as Reply | undefined,
    accepted: () => self.requests.filter(({ status }) => status < 300),
    texts: (): string[] => self.accepted().map(({ body }) => body.content ?? body.text ?? body.data.text),
    /** Waits for a message with these words, and gives all the text so far. */
    hears: (words: string): Promise<string> =>
      eventually(() => {
        const all = self.texts().join('\n');
        expect(all).toContain(words);
        return all;
      }, 30_000),
  };
  return self;
}
