import { isIP } from 'node:net';
import fc from 'fast-check';
import { receiver } from '#testing/receiver';
import { AddressGuard, partOf, readAddress, scopeOf } from './address.js';
import { Courier, newSecret, outcomeOf, recordOf } from './courier.js';
import { SERVICES } from './services.js';
import { messagesOf } from './split.js';
import { linesOfRecap } from './wording.js';

const running = new AbortController().signal;
/** A guard that asks no real DNS. */
const guardOf = (allowPrivate: boolean, ...addresses: string[]) =>
  new AddressGuard(allowPrivate, async () => addresses.map((address) => ({ address, family: isIP(address) })));

describe('addresses, judged without connecting', () => {
  test.each([
    ['public', '8.8.8.8 2606:4700::1111 ::ffff:8.8.8.8 64:ff9b::808:808'],
    ['private', '127.0.0.1 10.1.2.3 172.31.0.1 192.168.1.1 100.64.0.1 ::1 fd12::1 ::ffff:127.0.0.1 64:ff9b::a00:1'],
    [
      'reserved',
      '169.254.169.254 ::ffff:a9fe:a9fe 100.100.100.200 fd00:ec2::254 fe80::1 0.0.0.0 :: ::7f00:1 224.0.0.1',
    ],
  ])('%s', (scope, addresses) => {
    for (const address of addresses.split(' ')) expect([address, scopeOf(address)]).toEqual([address, scope]);
  });

  test('however they are spelt, and after DNS', async () => {
    const verdict = (guard: AddressGuard, host: string) =>
      guard.addressesOf(readAddress(`http://${host}/hook`), running).then(
        () => 'allowed',
        ({ code }) => code,
      );
    for (const host of ['127.1', '2130706433', '0x7f.0.0.1', '[::ffff:7f00:1]', 'LOCALHOST.', 'a.test@10.0.0.1'])
      expect([host, await verdict(guardOf(false, '8.8.8.8'), host)]).toEqual([host, 'private-address']);
    expect(await verdict(guardOf(false, '8.8.8.8'), 'chat.test')).toBe('allowed');
    expect(await verdict(guardOf(false, '8.8.8.8', '10.0.0.1'), 'chat.test')).toBe('private-address');
    expect(await verdict(guardOf(true, '10.0.0.1'), 'chat.test')).toBe('allowed');
    expect(await verdict(guardOf(true, '169.254.169.254'), 'chat.test')).toBe('reserved-address');
    expect(await verdict(guardOf(true), 'chat.test')).toBe('no-such-host');
  });

  test('are shown only in part, and never in a refusal', () => {
    expect(partOf('https://me:pw@chat.test/api/webhooks/123456789/abcdefghijklmnop?key=1')).toBe(
      'https://chat.test/…mnop',
    );
    expect(partOf('https://chat.test/abcd')).toBe('https://chat.test/…');
    for (const text of ['ftp://chat.test/token', 'chat.test/token', 'https://[/token'])
      expect(() => readAddress(text)).toThrow(/^That is not a web address(?!.*token)/);
  });
});

describe('one attempt', () => {
  const deliver = (guard: AddressGuard, kind: string, url: string) =>
    new Courier(guard).deliver({ kind, url, secret: newSecret() }, { id: 'm1', text: '{}' }, running);

  test('connects to the address that was checked, and to none that is refused', async () => {
    const own = await receiver();
    const named = own.url.replace('127.0.0.1', 'chat.test');
    for (const url of [own.url, named])
      expect(await deliver(guardOf(false, '127.0.0.1'), 'standard', url)).toEqual({ problem: 'private-address' });
    expect(own.connections).toBe(0);
    expect((await deliver(guardOf(true, '127.0.0.1'), 'standard', named)).problem).toBeUndefined();
    expect(own.requests[0].headers.host).toMatch(/^chat.test:/);
  });

  test('follows no redirect, and reads only the start of a long answer', async () => {
    const [own, other] = [await receiver(), await receiver()];
    own.next.push({ status: 307, headers: { location: other.url } }, { status: 200, body: 'x'.repeat(3e6) });
    expect(await deliver(guardOf(true), 'standard', own.url)).toMatchObject({ problem: 'redirect', status: 307 });
    expect(other.connections).toBe(0);
    expect((await deliver(guardOf(true), 'standard', own.url)).problem).toBeUndefined();
  });

  test('follows a Telegram group to its new id', async () => {
    const own = await receiver('telegram');
    own.next.push({ status: 400, body: { ok: false, parameters: { migrate_to_chat_id: -1007 } } });
    const { href } = SERVICES.telegram.address(new URL(own.url), '-7');
    const { problem, url } = await deliver(guardOf(true), 'telegram', href);
    expect([problem, url]).toEqual([undefined, `${own.url}/sendMessage?chat_id=-1007`]);
    expect(own.requests.map(({ body }) => body.chat_id)).toEqual([-7, -1007]);
  });
});

test.each([
  ['discord', 200, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '2.5' }, '', { quietForMs: 2500 }],
  ['discord', 429, { 'retry-after': '1' }, '{"retry_after":1.5}', { problem: 'too-fast', quietForMs: 1500 }],
  ['discord', 404, {}, '{"code":10015}', { problem: 'gone', isDead: true }],
  ['discord', 400, {}, '{"code":220001}', { problem: 'needs-thread', isDead: true }],
  ['slack', 200, {}, 'ok', { quietForMs: 1000 }],
  ['slack', 410, {}, 'channel_is_archived', { problem: 'no-such-chat', isDead: true }],
  ['slack', 500, {}, 'rollup_error', { problem: 'failing' }],
  ['telegram', 200, {}, '{"ok":true}', { quietForMs: 3000 }],
  ['telegram', 429, {}, '{"parameters":{"retry_after":7}}', { problem: 'too-fast', quietForMs: 7000 }],
  ['telegram', 403, {}, '{"ok":false}', { problem: 'denied', isDead: true }],
  ['standard', 404, {}, '', { problem: 'failing' }],
  ['standard', 410, {}, '', { problem: 'gone', isDead: true }],
  ['standard', 503, { 'retry-after': 'Fri, 01 Jan 2900 00:00:00 GMT' }, '', { problem: 'failing', quietForMs: 864e5 }],
])('%s answers %i %j %s', (kind, status, headers, body, expected) => {
  const { problem, isDead, quietForMs } = outcomeOf(
    { kind, url: 'https://chat.test/?chat_id=-7' },
    { status, headers, body },
  );
  expect({ problem, isDead, quietForMs }).toEqual({
    quietForMs: kind === 'telegram' ? 3000 : kind === 'slack' ? 1000 : 0,
    ...expected,
  });
});

test('retries begin within seconds, and end after about three days', () => {
  const waits = [];
  for (let record; (record = recordOf({ problem: 'unreachable' }, waits.length)).active !== 0;)
    waits.push(record.retryInMs);
  expect(waits[0] + waits[1] + waits[2]).toBeLessThan(8000);
  expect(waits.reduce((sum, wait) => sum + wait) / 864e5).toBeCloseTo(3, 0);
});

describe('text', () => {
  const text = '@everyone <@1> <!here> **a** [b](c) & # d';
  test.each([
    ['discord', '@\u200Beveryone \\<@\u200B1\\> \\<!here\\> \\*\\*a\\*\\* \\[b\\](c) & \\# d'],
    ['slack', '@\u200Beveryone &lt;@\u200B1&gt; &lt;!here&gt; **a** [b](c) &amp; # d'],
    ['telegram', '@\u200Beveryone <@\u200B1> <!here> **a** [b](c) & # d'],
  ])('stays text on %s', (kind, sent) => expect(messagesOf([{ text }], SERVICES[kind].markup)).toEqual([sent]));

  test('is split between words, never inside an escape or a letter, and none is lost', () => {
    const markup = { ...SERVICES.slack.markup, limit: 60 };
    const word = fc.string({ unit: fc.constantFrom('a', 'è', '&', '<', '🎲'), minLength: 1, maxLength: 40 });
    const plain = (sent: string) => sent.replaceAll('&lt;', '<').replaceAll('&amp;', '&');
    const property = fc.property(fc.array(fc.array(word, { minLength: 1 })), (lines) => {
      const messages = messagesOf(
        lines.map((words) => ({ text: words.join(' ') })),
        markup,
      );
      expect(messages.filter((each) => !each || each.length > 60 || /\p{Cs}/u.test(each))).toEqual([]);
      const sent = messages.flatMap((each) => plain(each).split(/\s/));
      expect(sent.join('')).toBe(lines.flat().join(''));
      for (const each of lines.flat()) if (markup.escape(each).length <= 60) expect(sent).toContain(each);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('of a recap loses its Markdown and gains the whole summary', () => {
    expect(linesOfRecap('**Session 1: A\\*B**\n\n**Notes**\n- \\*\\*Hi @\u200Bal\n', 'We won.')).toEqual([
      { text: 'Session 1: A*B', isHeading: true },
      { text: 'We won.' },
      { text: '', isHeading: false },
      { text: 'Notes', isHeading: true },
      { text: '- **Hi @al', isHeading: false },
    ]);
  });
});
