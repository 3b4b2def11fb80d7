import { request } from 'node:http';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { bodyOf, type Campaign, campaignOn, OWNER_TOKEN } from '#testing/server';
import { withCappedServer } from './target.js';

const MIB = 2 ** 20;
const target = withCappedServer();
let table: Campaign;
beforeAll(async () => void (table = await campaignOn(target.server, { ruleset: 'principiantes' })));
afterEach(async () => expect((await table.get()).head.seq).toBe(1));

const command = (type: string, data: object, more = {}) => JSON.stringify({ type, data, ...more });
const nested = (depth: number) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

test.each([
  ['a name of 201 characters', command('StartSession', { title: 'x'.repeat(201) }), /title.*200/],
  ['a text of 20,001 characters', command('AddNote', { text: 'x'.repeat(20_001) }), /text.*20,?000/],
  ['1,001 dice', command('RollDice', { notation: '1001d6' }), /more than 1000 dice/],
  ['a billion dice', command('RollDice', { notation: '1000000000d6' }), /more than 1000 dice/],
  ['100,000 faces', command('RollDice', { notation: 'd6' }, { dice: { roll: Array(100_000).fill(1) } }), /roll/],
  ['101 targets', command('Transfer', { to: Array(101).fill({ character: 'party', money: 1 }) }), /to.*100/],
  ['a number past a million', command('AdvanceTime', { days: 1_000_001 }), /days/],
  ['nesting 17 deep', `{"type": "AddNote", "data": {"text": ${nested(17)}}}`, /nest|deep/],
  ['nesting 100,000 deep', `{"type": "AddNote", "data": {"text": ${nested(100_000)}}}`, /nest|deep/],
])('a command with %s is refused', async (_, body, cause) => {
  const answer = await table.call('POST', '/commands', { body, headers: { 'content-type': 'application/json' } });
  expect(bodyOf(answer, 400).detail).toMatch(cause);
});

const ALIASES = Array.from({ length: 30 }, (_, n) => `  - &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join('\n');

test.each([
  ['aliases that multiply', () => `  - &a0 [x]\n${ALIASES}`],
  ['nesting a million deep', () => `  - ${nested(1_000_000)}`],
  ['a text of 15 MiB', () => `  - AddNote: { text: ${'x'.repeat(15 * MIB)} }`],
  ['15 MiB of blank lines', () => `${'\n'.repeat(15 * MIB)}  - Nothing`],
  ['15 MiB of carriage returns', () => `${'\r'.repeat(15 * MIB)}  - Nothing`],
  ['15 MiB of blank lines and then bad YAML', () => `${'\n'.repeat(15 * MIB)}  - "Nothing`],
  ['15 MiB of tiny values', () => `  - [${'1,'.repeat(7.5 * MIB)}]`],
])('a play file with %s is refused', async (_, steps) => {
  const answer = await table.call('POST', '/play', { body: `campaign: { id: ${table.id} }\nsteps:\n${steps()}\n` });
  expect([400, 413, 422]).toContain(answer.status);
});

/** Sends more than the server's heap could hold, with no length given, and stops when it is answered. */
function flood(path: string, type: string) {
  const headers = { authorization: `Bearer ${OWNER_TOKEN}`, 'content-type': type };
  const body = Readable.from(Array(256).fill(Buffer.alloc(MIB, 'x')));
  return new Promise<{ status?: number; detail?: string }>((resolve, reject) => {
    const sending = request(target.server.url + path, { method: 'POST', headers }, (answer) => {
      body.unpipe();
      text(answer)
        .then((json) => resolve(JSON.parse(json)), reject)
        .finally(() => sending.destroy());
    });
    body.pipe(sending.on('error', reject));
  });
}

test('a command or a play file that never ends is cut off', async () => {
  expect(await flood(`/v1/campaigns/${table.id}/commands`, 'application/json')).toMatchObject({ status: 413 });
  expect(await flood(`/v1/campaigns/${table.id}/play`, 'text/yaml')).toMatchObject({ status: 413 });
});

test('an archive that is one endless line is refused', async () => {
  expect((await flood('/v1/import', 'application/x-ndjson')).detail).toMatch(/1 MiB|not .*archive/);
});
