import { mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import fc from 'fast-check';
import { Refusal } from '#ruleset';
import { die, EVENING, type Files, foundryRoll, nedb, said, writeFiles, zipOf } from '#testing/logs';
import { filesAt, readLog } from './index.js';

const top = mkdtempSync(join(tmpdir(), 'mastro-logs-'));
afterAll(() => rmSync(top, { recursive: true }));
const folderOf = (files: Files) => writeFiles(mkdtempSync(join(top, 'f-')), files);

async function readAt(path: string) {
  const log = await readLog(await filesAt(path), 'the log', { scratch: folderOf({}), timeZone: 'Europe/Rome' });
  const messages = [...log.messages()];
  log.close();
  return { ...log, messages };
}

const read = (name: string, content: string | Buffer) => readAt(join(folderOf({ [name]: content }), name));
const one = async (content: string, more = {}) =>
  (await read('chat.db', nedb(said('a', 0, content, more)))).messages[0];
const diceOf = ({ rolls }) => rolls.flatMap(({ dice }) => dice);

const TOOLTIP = `<div class="dice-roll"><div class="dice-formula">2d20kh</div><ol><li class="roll die d20">14</li>
  <li class="roll die d20 discarded">5</li></ol><h4 class="dice-total">14</h4></div>`;
const ADVANTAGE = { sides: 20, faces: [14, 5], dropped: [1] };
const CHAT = nedb(
  said('a', 0, `<p>Hi</p>${TOOLTIP}`),
  said('b', 1, '7', { roll: foundryRoll('2d6', 7, die(6, 3, 4)) }),
);

describe('Foundry', () => {
  test('a world gives its live messages in order of time, with names and no stale file', async () => {
    const { title, messages, skipped } = await readAt(
      folderOf({
        'world.json': '{"title": "Curse"}',
        'data/chat.db': nedb(said('stale', 0, 'Old')),
        'data/actors.db': nedb({ _id: 'x', name: 'Bruno' }),
        'data/users.db': nedb({ _id: 'u', name: 'Clio', password: 'hunter2' }),
        'data/messages.db': `${nedb(
          said('a', 9, 'First draft'),
          said('b', 2, 'Psst', { whisper: [null], speaker: { actor: 'x' } }),
          said('c', 3, 'Archived'),
          { $$indexCreated: {} },
          { $$deleted: true, _id: 'c' },
          said('d', 4, 'Gone'),
          { $$deleted: true, _id: 'd' },
          said('a', 9, 'Blind', { blind: true, speaker: null, author: 'u' }),
          { _id: 'e', speaker: {} },
        )}{"_id":"torn\n`,
        'chat-archive/1_Old.json': JSON.stringify([
          said('DFCA', 3, 'Archived', { originalID: 'c' }),
          said('a', 9, 'Older'),
        ]),
        'chat-archive/2_Deleted.json': '',
      }),
    );
    expect(title).toBe('Curse');
    expect(messages.map(({ speaker, text, isPrivate }) => [speaker, text, isPrivate])).toEqual([
      ['Bruno', 'Psst', true],
      ['Ada', 'Archived', false],
      ['Clio', 'Blind', true],
    ]);
    expect(skipped.map(({ reason }) => reason)).toEqual(['undated', 'unreadable', 'stale']);
  });

  test.each([
    [
      '0.6',
      { dice: [{ faces: 20, rolls: [{ roll: 14 }, { roll: 5, discarded: true }] }], parts: ['_d0'] },
      [ADVANTAGE],
    ],
    ['bare terms', { terms: [die(20, 14, -5), '+', 3] }, [ADVANTAGE]],
    [
      'a pool',
      { terms: [{ rolls: [{ terms: [{ term: { operands: [die(20, 14, -5)] } }] }], results: [{ result: 14 }] }] },
      [ADVANTAGE],
    ],
    ['brackets', { terms: [die(20, 14, -5)], dice: [die(6, 2)] }, [ADVANTAGE, { sides: 6, faces: [2] }]],
    [
      'Fate dice',
      { terms: [{ class: 'FateDie', faces: 3, results: [{ result: -1 }, { result: 1 }] }] },
      [{ sides: 3, faces: [1, 3], fate: true }],
    ],
    ['impossible faces', { terms: [die(6, 7), die(6)] }, []],
  ])('finds every face in %s', async (_, roll, dice) => {
    expect(diceOf(await one('', { rolls: [JSON.stringify(roll)] }))).toEqual(dice);
  });

  test('takes dice from the HTML only when the rolls have none', async () => {
    const expected = { text: 'Axe', rolls: [{ formula: '2d20kh', total: 14, dice: [ADVANTAGE] }] };
    expect(await one(`Axe${TOOLTIP}`, { roll: foundryRoll('0', 0) })).toMatchObject(expected);
    expect(await one(`Axe${TOOLTIP}`, { roll: foundryRoll('2d20kh', 14, die(20, 14, -5)) })).toMatchObject(expected);
  });

  test('keeps the GM’s words and dice apart, and no markup', async () => {
    const inline = `<a class="inline-roll" data-roll="${encodeURIComponent(foundryRoll('1d4', 3, die(4, 3)))}">3</a>`;
    const message = await one(
      `<p>@UUID[Actor.x]{Bo} &amp; <b>me</b><script>x()</script></p><section class="secret">Trap ${inline}</section><p>1 < 2`,
      { flavor: 'Stealth <span data-visibility="gm">DC <i data-visibility="all">15</i></span>' },
    );
    expect(message).toMatchObject({
      title: 'Stealth',
      text: 'Bo & me\n1 < 2',
      rolls: [],
      gmOnly: { text: 'DC 15\nTrap 3' },
    });
    expect(diceOf(message.gmOnly)).toEqual([{ sides: 4, faces: [3] }]);
  });

  test('LevelDB is read from a copy, as a folder, one file or a zip, and a torn log is refused', async () => {
    const world = folderOf({ 'world.json': '{}', 'data/messages.db': nedb(said('stale', 0, 'Old')) });
    const folder = join(world, 'data', 'messages');
    const database = new ClassicLevel<string, object>(folder, { valueEncoding: 'json' });
    await database.put('!messages!a', said('a', 0, 'New'));
    await database.close();
    const files = () =>
      Object.fromEntries(
        readdirSync(folder).map((name) => [`w/data/messages/${name}`, readFileSync(join(folder, name))]),
      );
    const before = files();
    for (const log of [await readAt(world), await readAt(join(folder, 'CURRENT')), await read('w.zip', zipOf(before))])
      expect(log.messages).toMatchObject([{ text: 'New' }]);
    expect(files()).toEqual(before);
    truncateSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.endsWith('.log')),
      ),
      30,
    );
    await expect(readAt(world)).rejects.toMatchObject({ code: 'log-cut-short' });
  });
});

const RULE = '-'.repeat(27);
const TEXT_LOG = [
  `[3/9/2024, 9:05:07\u202fPM] Ada\n8\n1d6 + 3 = 5 + 3 = 8`,
  `[3/9/2024, 9:05:08 PM] Zoë\nLook:\n${RULE}\n2 + 2 = 4`,
  `[3/10/2024, 12:00:00 AM] Ada\n2d6 = 7 = 7`,
  `[3/10/2024, 12:00:00 AM] Ada\n2d6 = 7 = 7`,
].join(`\n${RULE}\n`);

test('a text log gives the same messages however it was saved', async () => {
  const { messages, hasUnmarkedWhispers } = await read('log.txt', TEXT_LOG);
  expect(hasUnmarkedWhispers).toBe(true);
  expect(messages).toMatchObject([
    {
      time: Date.parse('2024-03-09T20:05:07Z'),
      rolls: [{ formula: '1d6 + 3', total: 8, dice: [{ sides: 6, faces: [5] }] }],
    },
    { speaker: 'Zoë', text: `Look:\n${RULE}\n2 + 2 = 4`, rolls: [] },
    { time: Date.parse('2024-03-09T23:00:00Z'), rolls: [{ total: 7, dice: [] }] },
    { rolls: [{ total: 7 }] },
  ]);
  const onWindows = Buffer.from(`\ufeff${TEXT_LOG.replaceAll('\n', '\r\n')}\r\n`, 'utf16le');
  expect((await read('log.txt', onWindows)).messages).toEqual(messages);
});

const d20 = { type: 'R', sides: 20, results: [{ v: 14 }, { v: 5, d: true }] };
const RECORDS = {
  a: {
    '.priority': EVENING,
    who: 'Zoë',
    type: 'rollresult',
    origRoll: '{2d20kh1}',
    content: JSON.stringify({ total: 14, rolls: [{ type: 'G', rolls: [[d20]], results: [{ v: 14 }] }] }),
  },
  b: { '.priority': EVENING + 1, who: 'Bo', type: 'whisper', target: 'gm', content: 'a <b and è' },
  c: {
    '.priority': EVENING + 2,
    type: 'general',
    rolltemplate: 'atk',
    content: '{{rname=[Axe](~x|y)}} {{r1=$[[0]]}} {{range=}}',
    inlinerolls: [
      {
        expression: '1d6!!',
        results: { total: 8, rolls: [{ type: 'R', sides: 6, mods: { compounding: {} }, results: [{ v: 8 }] }] },
      },
    ],
  },
};
const FROM_RECORDS = [
  { speaker: 'Zoë', isPrivate: false, rolls: [{ formula: '{2d20kh1}', total: 14, dice: [ADVANTAGE] }] },
  { text: 'a <b and è', isPrivate: true },
  { title: 'Axe', text: 'r1: 8', rolls: [{ dice: [{ sides: 6, faces: [6, 2] }] }] },
];
const div = (id: number, classes: string, html: string) =>
  `<div class="message ${classes}" data-messageid="-M54q5m${id}_WIu1cS762Kk">${html}</div>`;
const page = (...parts: string[]) => `<!DOCTYPE html><html><body>${parts.join('')}</body></html>`;
const script = (records: object) =>
  `<script>var msgdata = "${Buffer.from(JSON.stringify([records])).toString('base64')}";</script>`;
const span = (face: number, more = '') => `&lt;span class=&quot;basicdiceroll ${more}&quot;&gt;${face}&lt;/span&gt;`;
const RENDERED = page(
  div(1, 'general', '<span class="tstamp">9:05PM</span><span class="by">Ada:</span>Hi'),
  div(
    2,
    'general',
    `<span class="inlinerollresult" original-title="Rolling 2d20kh1+1d4[d8 bless] = (${span(14)}+${span(5, 'dropped')})+(${span(2)})">16</span>`,
  ),
  div(3, 'emote', 'Ada waves'),
  div(4, 'private whisper', '<span class="by">(From Bo):</span>Psst'),
  div(
    5,
    'rollresult private',
    '<div class="formula">rolling 1d6</div><div class="formula"><div class="diceroll d6"><div class="didroll">4</div></div></div><strong>=</strong><div class="rolled">4</div>',
  ),
  `<script type="text/html">${div(6, 'general', 'A template')}</script>`,
);

describe('Roll20', () => {
  test('msgdata is preferred, may be long, and pages may overlap', async () => {
    const long = { ...RECORDS.b, '.priority': EVENING + 3, content: 'è'.repeat(99_999) };
    const pages = {
      '1.html': page(div(1, 'general', 'Rendered'), script(RECORDS)),
      '2.html': page(script({ c: RECORDS.c, d: long })),
    };
    expect((await readAt(folderOf(pages))).messages).toMatchObject([...FROM_RECORDS, { text: long.content }]);
  });

  test('R20Exporter’s text is mended', async () => {
    const campaign = JSON.stringify({
      campaign_title: 'Città',
      characters: [{ name: 'x' }],
      chat_archive: ['', RECORDS],
    });
    const log = await read('export.zip', zipOf({ 'campaign.json': Buffer.from(campaign).toString('latin1') }));
    expect(log).toMatchObject({ title: 'Città', messages: FROM_RECORDS, skipped: [] });
  });

  test('rendered messages keep their speaker, secrecy and dice', async () => {
    expect((await read('chat.html', RENDERED)).messages).toMatchObject([
      { speaker: 'Ada', text: 'Hi', time: expect.closeTo(Date.parse('2020-04-17T01:54:45.518Z'), -2) },
      { speaker: 'Ada', rolls: [{ total: 16, dice: [ADVANTAGE, { sides: 4, faces: [2] }] }] },
      { speaker: 'Ada', text: 'Ada waves', isPrivate: false },
      { speaker: 'Bo', text: 'Psst', isPrivate: true },
      { isPrivate: true, rolls: [{ formula: '1d6', total: 4, dice: [{ sides: 6, faces: [4] }] }] },
    ]);
  });
});

test.each([
  ['chat.db', CHAT.slice(0, -20), 'log-cut-short'],
  ['page.html', RENDERED.slice(0, 300), 'log-cut-short'],
  ['page.html', page(script(RECORDS)).slice(0, 200), 'log-cut-short'],
  ['campaign.json', JSON.stringify({ chat_archive: [RECORDS] }).slice(0, -3), 'log-cut-short'],
  ['cut.zip', zipOf({ 'chat.db': CHAT }).subarray(0, 90), 'log-damaged'],
  ['lying.zip', zipOf({ 'chat.db': CHAT }, 10), 'log-damaged'],
  ['large.zip', zipOf({ 'chat.db': CHAT }, 3e9), 'log-too-large'],
  ['climbing.zip', zipOf({ '../chat.db': CHAT }), 'log-unsafe'],
  ['items.db', nedb({ _id: 'a', name: 'Rope' }), 'not-a-log'],
  ['page.html', page('Hello'), 'not-a-log'],
  ['archive.jsonl', '{"format":2,"campaign":"x"}', 'not-a-log'],
  ['log.txt', '[25/12/2024, 9:05:07 PM] Ada\nHi', 'log-date'],
  ['log.txt', Buffer.from('[3/9/2024, 9:05:07 PM] Zoë\nHi', 'latin1'), 'log-encoding'],
])('%s is refused by name (case %#)', async (name, content, code) => {
  await expect(read(name, content)).rejects.toMatchObject({ code, message: expect.stringContaining(name) });
});

describe('fuzzed', () => {
  const seed = Number(process.env.MASTRO_TEST_SEED ?? 1);
  const numRuns = Number(process.env.MASTRO_TEST_LOGS ?? 60);

  async function isReadOrRefused(name: string, content: string | Buffer) {
    const log = await read(name, content).catch((error) => void expect(error).toBeInstanceOf(Refusal));
    for (const message of log ? log.messages : []) {
      expect(new Date(message.time).getUTCFullYear()).toBeLessThan(10_000);
      for (const { sides, faces } of diceOf(message))
        expect(faces.filter((face) => !(Number.isInteger(face) && face >= 1 && face <= sides))).toEqual([]);
    }
  }

  test.each([
    ['chat.db', CHAT],
    ['log.txt', TEXT_LOG],
    ['rendered.html', RENDERED],
    ['msgdata.html', page(script(RECORDS))],
    ['campaign.json', JSON.stringify({ chat_archive: [RECORDS] })],
    ['world.zip', zipOf({ 'world.json': '{}', 'data/chat.db': CHAT })],
  ])('bytes of %s are read or refused', async (name, content) => {
    const splice = fc.tuple(
      fc.nat(content.length),
      fc.nat(30),
      fc.oneof(fc.string(), fc.constantFrom('<div>', '"', '\0', '{', '-1', '1e999')),
    );
    const spliced = (bytes: Buffer, [at, cut, put]) =>
      Buffer.concat([bytes.subarray(0, at), Buffer.from(put), bytes.subarray(at + cut)]);
    const property = fc.asyncProperty(fc.array(splice, { minLength: 1, maxLength: 3 }), (splices) =>
      isReadOrRefused(name, splices.reduce(spliced, Buffer.from(content))),
    );
    await fc.assert(property, { seed, numRuns });
  });

  test('any value in any field is read or refused', async () => {
    const swapping = (document: object, place: number, value: unknown) => {
      let count = 0;
      return JSON.stringify(document, (_, own) => (count++ === place ? value : own));
    };
    const message = said('a', 0, TOOLTIP, { flavor: 'x', rolls: [{ formula: 'd6', total: 1, terms: [die(6, 1)] }] });
    const property = fc.asyncProperty(fc.nat(45), fc.jsonValue({ maxDepth: 2 }), async (place, value) => {
      await isReadOrRefused('chat.db', swapping(message, place % 20, value));
      await isReadOrRefused('chat_archive.json', swapping([RECORDS], place, value));
    });
    await fc.assert(property, { seed, numRuns });
  });
});
