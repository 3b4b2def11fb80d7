import fc from 'fast-check';
import { GameRegistry, NO_SNAPSHOTS } from '#campaign';
import { canonical } from '#ledger';
import { copy } from '#ruleset';
import { Scribe } from '#scribe';
import { duel } from '#testing/duel';
import { archiveOf, entriesOn, forged, found, rehashed, verifyHeld, verifyText } from '#testing/forgery';
import { tableOf, TestTable } from '#testing/table';
import { readReceipt } from './receipt.js';

const cast = [
  { name: 'Ada', might: 2 },
  { name: 'Niccolò 🎲', might: 1 },
];
const blow = { attacker: { character: 'ada' }, target: 'niccolo' };
const reason = 'A slip';
let table: TestTable;
let entries;
let text: string;
let lines: string[];
const verify = (some: string | Uint8Array | string[]) =>
  verifyText(table, Array.isArray(some) ? some.join('\n') : some);

beforeAll(async () => {
  table = await tableOf(duel, { cast });
  await table.do('AddNote', { text: 'Owes 300 euro' });
  await table.do('Strike', blow);
  await table.do('TryAgain', { character: 'ada' });
  // Far enough back that the audit has to read the file again.
  for (let i = 0; i < 200; i++) await table.do('AdvanceTime', { minutes: 1 });
  await table.do('AmendEntry', { entry: 6, reason }, { attack: [6] });
  entries = entriesOn(table);
  text = archiveOf(entries);
  lines = text.trimEnd().split('\n');
});

const reversedKeys = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const asPythonWrites = (line) =>
  JSON.stringify(JSON.parse(line), reversedKeys, 1)
    .replaceAll('\n', '')
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

test.each([
  ['a byte order mark, CRLF and blank lines', () => `\uFEFF${lines.join('\r\n \r\n')}\r\n\r\n`],
  ['old Mac line ends and none at the end', () => lines.join('\r')],
  ['UTF-16, little end first', () => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16, big end first', () => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['its JSON written out again by another tool', () => lines.map(asPythonWrites)],
])('an archive with %s is the same archive', async (_how, saved) => {
  expect(await verify(saved())).toMatchObject({
    ok: true,
    entries: 207,
    unchecked: 0,
    receipt: `207:${entries[206].hash}`,
  });
});

test.each([
  ['an edit', () => text.replace('Owes 300', 'Owes 900'), ['4 altered']],
  ['an edited number', () => text.replace('"seq":4}', '"seq":400}'), ['4 altered']],
  [
    'a second body',
    () => lines.with(4, `${lines[4].slice(0, -1)},"body":${canonical(entries[6].body)}}`),
    ['4 altered'],
  ],
  ['a field beside the hashes', () => lines.with(4, `${lines[4].slice(0, -1)},"summary":"Paid"}`), ['4 altered']],
  ['lines taken out', () => lines.toSpliced(4, 3), ['4 missing']],
  ['two lines swapped', () => lines.toSpliced(4, 2, lines[5], lines[4]), ['4 missing', '4 out-of-place']],
  ['a line twice', () => lines.toSpliced(4, 0, lines[4]), ['4 out-of-place']],
  [
    'one entry rehashed',
    () => lines.with(4, canonical(forged(entries, 4, (body) => (body.note = 'Paid'))[3])),
    ['5 broken-chain'],
  ],
  ['its last line gone', () => lines.slice(0, -1), ['207 missing']],
  ['its last line cut', () => text.slice(0, -40), ['207 unreadable']],
  ['only its header', () => lines[0], ['1 missing']],
  [
    'entries past its head',
    () => archiveOf(entries, { head: { seq: 206, hash: entries[205].hash } }),
    ['207 wrong-head'],
  ],
  ['another head', () => archiveOf(entries, { head: { seq: 207, hash: entries[0].hash } }), ['207 wrong-head']],
  ['another campaign’s id', () => archiveOf(entries, { campaign: 'other' }), ['1 wrong-head']],
  ['a line over 1 MiB', () => lines.with(4, lines[4] + ' '.repeat(2 ** 20)), ['4 unreadable']],
  [
    'a line nested without end',
    () => lines.with(4, `{"body":${'['.repeat(200_000)}${']'.repeat(200_000)}}`),
    ['4 unreadable'],
  ],
  ['a line in Latin-1', () => Buffer.from(text, 'latin1'), ['3 unreadable']],
  ['an entry in a newer format', () => lines.with(4, lines[4].replace('"format":2', '"format":3')), ['4 newer-format']],
])('an archive with %s fails at that entry', async (_what, damaged, problems) => {
  expect(found(await verify(damaged()))).toEqual(problems);
});

test.each([
  [() => '', 'empty'],
  [() => 'Dear diary', 'not a Libro Mastro archive'],
  [() => lines.slice(1), 'not a Libro Mastro archive'],
  [() => Buffer.from([0x1f, 0x8b, 8, 0xff]), 'compressed'],
  [() => '{"format":1,"backup":true}', 'mastro restore'],
  [() => '{"format":3,"all":"different"}', 'format 3, which is newer'],
  [() => archiveOf(entries, { members: [{ id: 'a', name: 'A', role: 'king' }] }), 'header.members.0.role'],
])('a file that is no archive is refused with its reason (%#)', async (file, why) => {
  expect(await verify(file())).toMatchObject({
    ok: false,
    problems: [{ seq: 0, detail: expect.stringContaining(why) }],
  });
});

test('a ruined archive lists its first hundred problems and counts the rest', async () => {
  const verdict = await verify(text.replaceAll('"minutes":1', '"minutes":2'));
  expect(verdict.problems).toHaveLength(100);
  expect(verdict.summary).toContain('200 problems, the first at entry 7');
});

test.each([
  ['edited', (row) => row.replace('Owes 300', 'Owes 900')],
  ['cut', (row) => (row.includes('Owes') ? row.slice(0, 99) : row)],
  ['spaced out', (row) => row.replace('"text":"Owes', '"text": "Owes')],
])('a stored entry that was %s is reported by its seq', async (_how, edit) => {
  expect(await verifyHeld(table, entries, edit)).toMatchObject({ ok: false, unchecked: 204, problems: [{ seq: 4 }] });
});

test('rules that have changed since are a warning, not a forgery', async () => {
  const mightless = { ...duel, version: 2, rules: duel.rules.map((rule) => ({ ...rule, decide: () => [] })) };
  const verdict = await verifyText(table, text, { games: new GameRegistry([mightless]) });
  expect(verdict).toMatchObject({ ok: true, unchecked: 207, warnings: [{ seq: 1, kind: 'rules-changed' }] });
  expect((await verifyText(table, text, { games: new GameRegistry([{ ...mightless, version: 1 }]) })).ok).toBe(false);
});

describe('a version of the rules that this build lacks', () => {
  const claim = (seq, change?) => verify(archiveOf(forged(entries, seq, (body) => ((body.rules = 2), change?.(body)))));

  test('is counted, warned of and named when the record ends with it', async () => {
    const verdict = await claim(207);
    expect(verdict).toMatchObject({ ok: true, unchecked: 1, warnings: [{ seq: 207, kind: 'rules-changed' }] });
    expect(verdict.summary).toContain('Entry 207 is the first under a version of the rules that');
    expect(found(await claim(207, (body) => (body.events[0].type = 'Ascended')))).toEqual(['207 newer-format']);
  });

  test('fails between entries of a known one', async () => {
    expect(found(await claim(7, (body) => (body.events[0].data.minutes = 999)))).toEqual(['7 edition']);
  });

  test('is not played on, which would make an honest record go back', async () => {
    const newer = await tableOf({ ...duel, version: 2 });
    const older = new Scribe({ store: newer.store, games: table.games, diceKey: 'k', snapshotsOf: () => NO_SNAPSHOTS });
    const downgraded = new TestTable(table.games, newer.store, older);
    await expect(downgraded.do('AddNote', { text: 'Rain' })).rejects.toThrow('Upgrade Libro Mastro');
  });
});

test.each([
  ['rules that are no longer known', 2],
  ['rules that are still known', 1],
])('an entry that steps back to %s fails', async (_which, earliestVersion) => {
  const underVersion2 = rehashed(
    entries.map((entry) => ({ ...entry, body: { ...entry.body, rules: entry.seq === 4 ? 1 : 2 } })),
  );
  const games = new GameRegistry([{ ...duel, version: 2, earliestVersion }]);
  expect(found(await verifyText(table, archiveOf(underVersion2), { games }))).toEqual(['4 edition']);
});

test('a format may rise, and never go back', async () => {
  const inFormat1 = (isOld) => rehashed(entries.map((entry) => (isOld(entry.seq) ? { ...entry, format: 1 } : entry)));
  expect(found(await verify(archiveOf(inFormat1((seq) => seq <= 4))))).toEqual([]);
  expect(found(await verify(archiveOf(inFormat1((seq) => seq === 4))))).toEqual(['4 edition']);
});

test('an amendment whose table roll was set aside is honest', async () => {
  const t = await tableOf(duel, { cast });
  const { seq } = await t.do('RollDice', { notation: 'd6+d8' }, { roll: [1], 'roll:2': [2] });
  const amended = await t.do('AmendEntry', { entry: seq, data: { notation: '2d6+d8' }, reason }, { 'roll:2': [9] });
  expect(amended.setAside).toEqual({ 'roll:2': [9] });
  expect(await verifyHeld(t, entriesOn(t))).toMatchObject({ ok: true, unchecked: 0 });
});

test('no value anywhere in a body makes the audit throw or hang', async () => {
  const short = entries.slice(0, 7);
  const pathsIn = (value, path) => [
    path,
    ...(value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))
      : []),
  ];
  const paths = short.flatMap(({ body }, index) => pathsIn(body, [index, 'body']));
  const hostile = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(0, 1, -1, 2 ** 31 - 1, 2 ** 53, 1e300, '__proto__', 'exploding', 'cards', [], {}),
  );
  const audits = fc.asyncProperty(fc.constantFrom(...paths), hostile, async (path, value) => {
    const edited = copy(short);
    path.slice(0, -1).reduce((inner, key) => inner[key], edited)[path.at(-1)] = value;
    const verdict = await verifyHeld(table, rehashed(edited));
    expect(verdict).toMatchObject({ entries: 7, ok: verdict.problems.length === 0 });
  });
  await fc.assert(audits, { seed: 3, numRuns: 600 });
});

test('a receipt is read as it comes back from a chat, and refused when it is cut', () => {
  const { hash } = entries[0];
  expect(readReceipt(` 12:${hash.toUpperCase()}\n`)).toEqual({ seq: 12, hash });
  for (const bad of [hash, `0:${hash}`, `12:${hash.slice(0, 20)}`]) expect(() => readReceipt(bad)).toThrow('SEQ:HASH');
});
