import { readFileSync } from 'node:fs';
import { seededDie, sha256 } from '#ledger';
import { Chance } from '#testing/chance';
import { duel } from '#testing/duel';
import { forgeriesOf } from '#testing/forger';
import { archiveOf, entriesOn, forged, found, redacted, rehashed, verifyHeld, verifyText } from '#testing/forgery';
import { tableOf, type TestTable } from '#testing/table';

// Every forgery here has had all of its hashes made true again.

const strike = (character, target) => ({ attacker: { character }, target });
const [BLOW, ROLL, NOTE, OTHER_NOTE, OGRE, OGRE_BLOW, SECRET_BLOW, LATE_ROLL, VOID] = [4, 5, 6, 7, 8, 9, 10, 11, 12];
let table: TestTable;
let entries;
const offline = (some, options?) => verifyText(table, archiveOf(some), options);
const receiptOf = (seq) => ({ receipts: [{ seq, hash: entries[seq - 1].hash }] });
const damageOf = (body) => body.events.find(({ type }) => type === 'DamageTaken').data;

beforeAll(async () => {
  table = await tableOf(duel, {
    cast: [
      { name: 'Ada', might: 2 },
      { name: 'Bruno', might: 1 },
    ],
  });
  await table.do('Strike', strike('ada', 'bruno'), { attack: [4], defence: [3] });
  await table.asPlayer('ada').do('RollDice', { notation: '3d6' }, undefined, { nonce: 'mine' });
  await table.do('AddNote', { text: 'Rain' });
  await table.do('AddNote', { text: 'Thunder' });
  await table.do('CreateCharacter', { name: 'Ogre', kind: 'npc', might: 73 });
  await table.do('Strike', strike('ogre', 'bruno'), { attack: [2], defence: [6] });
  await table.do('Strike', strike('ada', 'ogre'), { attack: [6], defence: [1] }, { secret: true });
  await table.do('RollDice', { notation: '2d1000' });
  await table.do('VoidEntries', { entries: [BLOW], reason: 'Out of turn' });
  entries = entriesOn(table);
});

test('an honest record passes, and matches its receipt', async () => {
  expect(await offline(entries, receiptOf(ROLL))).toEqual({
    ok: true,
    entries: VOID,
    fullyChecked: VOID,
    partlyChecked: 0,
    unchecked: 0,
    problems: [],
    warnings: [],
    receipt: `${VOID}:${entries.at(-1).hash}`,
    summary: expect.stringContaining(`nothing up to entry ${ROLL} has changed`),
  });
});

test('a changed damage amount is told in both languages', async () => {
  const forgery = forged(entries, BLOW, (body) => (damageOf(body).amount = 9));
  const verdict = await offline(forgery);
  expect(verdict).toMatchObject({ ok: false, receipt: null, problems: [{ seq: BLOW, kind: 'rules' }] });
  expect(verdict.problems[0].detail).toContain('It says “Bruno takes 9 harm.” The rules say “Bruno takes 3 harm.”');
  expect((await verifyHeld(table.asPlayer('ada').inItalian(), forgery)).problems[0].detail).toContain(
    '«Bruno subisce 3 di danno.»',
  );
});

describe('a changed ledger die', () => {
  const otherFace = ({ rolls: [roll], events }) => {
    roll.faces[0] = (roll.faces[0] % 6) + 1;
    events[0].data.total = roll.total = roll.faces.reduce((sum, face) => sum + face);
  };

  test('shows against its seed, though its total and events were made to agree', async () => {
    const verdict = await offline(forged(entries, ROLL, otherFace));
    expect(found(verdict)).toEqual([`${ROLL} dice`]);
    expect(verdict.problems[0].detail).toContain(
      `the ledger’s dice gave ${entries[ROLL - 1].body.rolls[0].faces.join(', ')}`,
    );
  });

  test.each([
    ['another seed', (body) => (body.seed = sha256('chosen'))],
    ['no seed', (body) => delete body.seed],
    ['another nonce', (body) => (body.nonce = 'chosen')],
    ['its source changed to the table', (body) => (body.rolls[0].source = 'table')],
  ])('shows with %s', async (_how, change) => {
    expect(found(await offline(forged(entries, LATE_ROLL, change)))).toEqual([`${LATE_ROLL} dice`]);
  });

  test('passed off as an imported die shows at once', async () => {
    const forgery = forged(entries, LATE_ROLL, (body) => {
      body.rolls[0].source = 'imported';
      delete body.seed;
    });
    expect(found(await offline(forgery))).toEqual([`${LATE_ROLL} rules`]);
  });

  test('passed off as a table die without a seed shows only against a receipt', async () => {
    const forgery = forged(entries, ROLL, (body) => {
      otherFace(body);
      body.rolls[0].source = 'table';
      delete body.seed;
    });
    expect((await offline(forgery)).ok).toBe(true);
    expect(found(await offline(forgery, receiptOf(NOTE)))).toEqual([`${NOTE} receipt`]);
  });
});

describe('a dropped entry', () => {
  const without = (seq) => rehashed(entries.slice(0, LATE_ROLL).toSpliced(seq - 1, 1));

  test('shows when a ledger roll follows it', async () => {
    expect(found(await offline(without(BLOW)))).toEqual([`${BLOW} dice`]);
  });

  test('shows when a later entry depends on it', async () => {
    expect((await offline(without(OGRE))).problems[0]).toMatchObject({
      seq: OGRE,
      detail: expect.stringContaining('no character ogre'),
    });
  });

  test('otherwise shows only against a receipt from then or later', async () => {
    expect((await offline(without(NOTE), receiptOf(ROLL))).ok).toBe(true);
    expect(found(await offline(without(NOTE), receiptOf(OTHER_NOTE)))).toEqual([`${OTHER_NOTE} receipt`]);
    expect(found(await offline(without(NOTE), receiptOf(LATE_ROLL)))).toEqual([`${LATE_ROLL} receipt`]);
  });
});

describe('two swapped entries', () => {
  const swapped = (seq) => rehashed(entries.toSpliced(seq - 1, 2, entries[seq], entries[seq - 1]));

  test('show when one has a ledger roll', async () => {
    expect(found(await offline(swapped(ROLL)))).toEqual([`${NOTE} dice`]);
  });

  test('otherwise show only against a receipt', async () => {
    expect((await offline(swapped(NOTE))).ok).toBe(true);
    expect(found(await offline(swapped(NOTE), receiptOf(VOID)))).toEqual([`${VOID} receipt`]);
  });
});

test.each([
  ['a table die that cannot come up', BLOW, 'dice', (body) => (body.rolls[1].faces = [0])],
  ['a roll that the rules did not call for', NOTE, 'rules', (body) => body.rolls.push(entries[BLOW - 1].body.rolls[0])],
  ['a roll given to someone else', BLOW, 'rules', (body) => (body.rolls[0].character = 'bruno')],
  ['an event slipped into a note', NOTE, 'rules', (body) => body.events.push(entries[BLOW - 1].body.events[1])],
  ['a void slipped into a note', NOTE, 'rules', (body) => (body.replaces = [{ entry: ROLL, place: ROLL, events: [] }])],
  [
    'a void that reaches another entry than it says',
    VOID,
    'rules',
    (body) => (body.replaces[0] = { entry: NOTE, place: NOTE, events: [] }),
  ],
  ['a GM’s command from a player', OGRE, 'rules', (body) => (body.actor.role = 'player')],
  ['an NPC created in the open', OGRE, 'rules', (body) => delete body.secret],
  ['settings other than those asked for', 1, 'rules', (body) => (body.events[0].data.settings.deadlyHarm = 1)],
  ['a field that no entry has', NOTE, 'malformed', (body) => (body.summary = 'Sun')],
])('%s is found', async (_what, seq, kind, change) => {
  expect(found(await offline(forged(entries, seq, change)))[0]).toBe(`${seq} ${kind}`);
});

describe('a forgery after an NPC’s creation', () => {
  const lessDamage = (seq) => forged(entries, seq, (body) => (damageOf(body).amount = 1));

  test('is found by the server for every role, in words that tell the table nothing of the NPC', async () => {
    const viewer = table.as({ id: 'v', role: 'viewer' });
    const [gm, ...others] = await Promise.all(
      [table, table.asPlayer('ada'), viewer].map((each) => verifyHeld(each, lessDamage(OGRE_BLOW))),
    );
    expect(gm.problems[0].detail).toContain('69');
    for (const verdict of [gm, ...others])
      expect(verdict).toMatchObject({ unchecked: 0, problems: [{ seq: OGRE_BLOW, kind: 'rules' }] });
    expect(JSON.stringify(others)).not.toMatch(/69|73/);
  });

  test('in a secret entry is only pointed at, until the entry is revealed', async () => {
    const player = table.asPlayer('ada');
    expect((await verifyHeld(player, lessDamage(SECRET_BLOW))).problems).toEqual([
      { seq: SECRET_BLOW, kind: 'rules', detail: expect.stringMatching(/^Entry 10 is secret, and it does not pass/) },
    ]);
    await table.do('RevealEntry', { entry: SECRET_BLOW });
    const revealed = forged(entriesOn(table), SECRET_BLOW, (body) => (damageOf(body).amount = 1));
    expect((await verifyHeld(player, revealed)).problems[0].detail).toContain('is not what the rules make');
  });

  test('escapes a redacted archive, whose verdict begins with how much it could not decide', async () => {
    const verdict = await offline(redacted(lessDamage(OGRE_BLOW)));
    expect(verdict).toMatchObject({ ok: true, unchecked: 3, warnings: [] });
    expect(verdict.summary).toMatch(
      /^Of 12 entries, .* in full for 8, in part for 1 and not at all for 3\. Entry 8 is/,
    );
    expect(found(await offline(redacted(lessDamage(OGRE_BLOW)), receiptOf(VOID)))).toEqual([`${VOID} receipt`]);
  });

  test('of a ledger die shows even in a redacted archive', async () => {
    const forgery = forged(entries, LATE_ROLL, (body) => (body.nonce = 'chosen'));
    expect(found(await offline(redacted(forgery)))).toEqual([`${LATE_ROLL} dice`]);
  });
});

test('chosen dice under the mark “resumed” are named in the summary, which no longer calls them sealed', async () => {
  const { ok, summary } = await offline(
    forged(entries, LATE_ROLL, (body) => {
      Object.assign(body, { resumed: true, seed: sha256('chosen') });
      const die = seededDie(body.seed, undefined, 'roll');
      const faces = (body.rolls[0].faces = [die(1000), die(1000)]);
      body.events[0].data.total = body.rolls[0].total = faces[0] + faces[1];
    }),
  );
  expect(ok).toBe(true);
  expect(summary).toContain(`The dice of entry ${LATE_ROLL} were not sealed, and could have been chosen`);
  expect(summary).not.toContain('the sealed ones');
});

describe('past a secret, in the table’s view', () => {
  let t: TestTable;
  const seen = (change: (all) => any[] = (all) => all) => verifyText(t, archiveOf(redacted(change(entriesOn(t)))));
  const listed = ({ warnings }) => found({ problems: warnings });

  beforeEach(async () => {
    const cast = [
      { name: 'Ada', might: 2 },
      { name: 'Bruno', might: 1 },
      { name: 'Ogre', kind: 'npc', might: 9 },
    ];
    t = await tableOf(duel, { cast });
  });

  test.each([[undefined], ['ada'], ['ogre']])('a free roll for %s that does not add up fails', async (character) => {
    const { seq } = await t.do('RollDice', { notation: '1d20+1', character });
    expect(await seen()).toMatchObject({ ok: true, fullyChecked: 4, unchecked: 1 });
    const verdict = await seen((all) => forged(all, seq, (body) => (body.events[0].data.total = 99)));
    expect(found(verdict)).toEqual([`${seq} rules`]);
  });

  test('a note about an NPC is checked in full, and so is who may send what', async () => {
    const note = await t.do('AddNote', { text: 'It snores', characters: ['ogre'] });
    const time = await t.do('AdvanceTime', { minutes: 5 });
    const reworded = (all) => forged(all, note.seq, (body) => (body.events[0].data.text = 'It is awake'));
    expect(found(await seen(reworded))).toEqual([`${note.seq} rules`]);
    const byAPlayer = (all) => forged(all, time.seq, (body) => (body.actor.role = 'player'));
    expect(found(await seen(byAPlayer))).toEqual([`${time.seq} rules`]);
  });

  test('a difference that rests on a sheet is a warning, whether a secret or a forger made it', async () => {
    const blow = () => t.do('Strike', strike('ada', 'bruno'), { attack: [4], defence: [3] });
    const first = await blow();
    expect(await seen()).toMatchObject({ ok: true, warnings: [], partlyChecked: 1, unchecked: 1 });
    const forgery = await seen((all) => forged(all, first.seq, (body) => (damageOf(body).amount = 1)));
    expect([forgery.ok, listed(forgery)]).toEqual([true, [`${first.seq} unconfirmed`]]);
    expect(forgery.summary).toContain('1 entry does not follow from the sheets as the table knows them');

    await t.do('AmendEntry', { entry: 2, data: { might: 3 }, reason: 'Cursed' }, undefined, { secret: true });
    const second = await blow();
    const honest = await seen();
    expect([honest.ok, listed(honest)]).toEqual([true, [`${second.seq} unconfirmed`]]);
  });

  test('a correction that reaches back over secrets is followed', async () => {
    const { seq } = await t.do('Strike', strike('ada', 'bruno'), { attack: [4], defence: [3] });
    for (let i = 0; i < 140; i++) await t.do('AddNote', { text: 'Rain' }, undefined, { secret: i % 20 === 0 });
    await t.do('AmendEntry', { entry: seq, reason: 'Misread' }, { attack: [6] });
    expect(await seen()).toMatchObject({ ok: true, warnings: [], partlyChecked: 2, unchecked: 8 });
  });

  test.each([[{ entry: 4 }], [{ upTo: 4 }]])(
    'an entry that is redacted despite the reveal %j fails',
    async (reveal) => {
      await t.do('RevealEntry', reveal);
      expect(found(await seen())).toEqual(['4 withheld']);
    },
  );
});

test('the fields that a forger can change unseen are those that docs/audit.md lists, and a receipt shows each', async () => {
  const t = await tableOf(duel, {
    cast: [
      { name: 'Ada', might: 2 },
      { name: 'Bruno', might: 1 },
    ],
  });
  await t.do('Strike', strike('ada', 'bruno'), { attack: [4], defence: [3] }, { note: 'From behind' });
  await t.do('TryAgain', { character: 'ada' }, { attack: [6] });
  await t.asPlayer('ada').do('RollDice', { notation: '4d1000' }, undefined, { nonce: 'mine' });
  await t.do('AddNote', { text: 'Rain' }, undefined, { secret: true });
  await t.do('VoidEntries', { entries: [6], reason: 'Cocked' });
  const honest = entriesOn(t);
  const receipts = [{ seq: honest.length, hash: honest.at(-1).hash }];

  const unseen = new Map<string, string>();
  let tried = 0;
  for (const { field, how, entries: forgery } of forgeriesOf(honest, new Chance(15))) {
    tried++;
    const { ok, warnings } = await verifyHeld(t, forgery);
    if (!ok || warnings.length > 0) continue;
    unseen.set(field.replace(/^body\./, '').replace(/^(command\.data)\..*/, '$1'), how);
    expect(found(await verifyText(t, archiveOf(forgery), { receipts }))).toEqual([`${honest.length} receipt`]);
  }
  const [section] = /^## What only a receipt can catch$.*?^## /ms.exec(readFileSync('docs/audit.md', 'utf8'));
  const documented = [...section.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, cell]) => cell.match(/[\w.]+/g));
  expect(tried).toBeGreaterThan(600);
  expect([...unseen].filter(([field]) => !documented.includes(field))).toEqual([]);
  expect(documented.filter((field) => !unseen.has(field))).toEqual([]);
});
