import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { dropSilentSockets } from './silent-sockets.js';

// Time is the subject here, so the limit is short and the cases run side by side.
const LIMIT_MS = 1000;
const BEATS = 20;

async function* slowly() {
  for (let beat = 0; beat < BEATS; beat++) yield await sleep(LIMIT_MS / 10, 'x');
}

function* endless() {
  for (;;) yield Buffer.alloc(65_536);
}

const server = createServer(async (request, response) => {
  if (request.url === '/download') Readable.from(endless()).pipe(response);
  else if (request.url === '/feed') Readable.from(slowly()).pipe(response);
  else if (request.url === '/audit') response.end(await sleep(2 * LIMIT_MS, 'sound'));
  else if (request.url === '/refused') response.end();
  else response.end(await text(request).catch(() => ''));
});
dropSilentSockets(server, LIMIT_MS);
const port = () => (server.address() as AddressInfo).port;
const answer = async (path: string, init?: object) => (await fetch(`http://127.0.0.1:${port()}${path}`, init)).text();

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close().closeAllConnections());

test('a client that goes silent is dropped, at whichever point', async () => {
  const halfBody = 'HTTP/1.1\r\nHost: a\r\nContent-Length: 10\r\n\r\nhalf';
  const closed = [];
  server.on('connection', (socket) => closed.push(once(socket, 'close')));
  const clients = [
    '',
    'GET / HTT',
    `POST / ${halfBody}`,
    `POST /refused ${halfBody}`,
    'GET /download HTTP/1.1\r\nHost: a\r\n\r\n',
    'GET / HTTP/1.1\r\nHost: a\r\n\r\n',
  ].map((sent) => {
    const client = connect(port(), '127.0.0.1').on('error', () => undefined);
    client.pause().write(sent);
    return client;
  });
  while (closed.length < clients.length) await once(server, 'connection');
  expect(await Promise.all(closed)).toHaveLength(clients.length);
  for (const client of clients) client.destroy();
});

test('a slow upload, a feed and a long wait for an answer outlive the limit', async () => {
  const upload = { method: 'POST', body: Readable.from(slowly(), { objectMode: false }), duplex: 'half' };
  const whole = 'x'.repeat(BEATS);
  expect(await Promise.all([answer('/', upload), answer('/feed'), answer('/audit')])).toEqual([whole, whole, 'sound']);
});
