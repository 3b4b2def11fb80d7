import { NameFinder } from '#i18n';
import { NORA } from '#testing/cast';
import { gameWith } from '#testing/dispari';
import { describeWithPostgres } from '#testing/postgres';
import { GM, Projected, TABLE } from '#testing/projected';
import { events } from '#testing/table';

const secret = { secret: true };

async function campaign(url?: string) {
  const t = await gameWith({}, NORA);
  const p = await Projected.of(t, url);
  const lore = async (reader, at?: number) => p.models.lore(await p.caughtUp(), reader, at);
  return {
    t,
    p,
    lore,
    note: async (text: string, envelope?: object) => (await t.do('AddNote', { text }, undefined, envelope)).seq,
    inSecret: (type: string, data: object) => t.do(type, data, undefined, secret),
    async page(id: string, reader = TABLE, at?: number) {
      const reading = await lore(reader, at);
      return reading.book.page(id) && reading.detail(reading.book.page(id));
    },
  };
}

test.each([
  ['Orco', 'Ecco l’ORCO!', 'ORCO'],
  ["D'Arco", 'al _d’arco_', 'd’arco'],
  ['Red Hand', 'the red\n  hand’s men', 'red\n  hand'],
  ['Niccolò', 'Niccolo\u0300, sì', 'Niccolo\u0300'],
  ['王五', '我们见到了王五。', '王五'],
  ['C++ (the golem)', 'c++ (the golem) woke', 'c++ (the golem)'],
  ['Zeno', 'Zenobia and zeno2', undefined],
  ['Sara', 'Domani sarà tardi', undefined],
])('%s in “%s”', (name, text, found) => {
  const links = new NameFinder().add(name, 1).links(text);
  expect(links.map(({ start, end }) => text.slice(start, end))).toEqual(found ? [found] : []);
});

async function linksEarlierNotes(url?: string) {
  const { t, p, note, page, lore } = await campaign(url);
  await t.do('StartSession');
  const first = await note(`${'Rain. '.repeat(60)}The lady in red watches.`);
  for (let n = 0; n < 520; n++) await note('Contessas everywhere');
  const second = await note('Nora bows to the CONTESSA.');
  const added = await t.do('AddLore', { kind: 'person', name: 'Contessa', text: 'The Contessa is rich.' });
  await t.do('ChangeLore', { lore: 'contessa', aliases: ['lady in red', 'session', 'nora-x'] });
  await t.do('EndSession');
  expect(await p.timeline({ lore: 'contessa' }, TABLE)).toEqual([first, second]);
  expect(await p.timeline({ lore: 'contessa', q: 'rain' }, TABLE)).toEqual([first]);
  expect(await page('contessa')).toMatchObject({ firstSeen: { seq: first, session: 1 }, lastSeen: { seq: second } });
  expect(await page('contessa', TABLE, added.seq)).toMatchObject({ aliases: [], firstSeen: { seq: second } });
  expect(await page('contessa', TABLE, second)).toBeUndefined();
  expect(await (await lore(TABLE)).metLately(5)).toMatchObject([{ id: 'contessa', lastSeen: { seq: second } }]);
  await t.do('ChangeLore', { lore: 'nora', aliases: ['Nora'] });
  expect((await page('contessa')).company).toMatchObject([{ id: 'nora', times: 1 }]);
}

test('an alias links earlier notes, in full blocks too, and only what people wrote', () => linksEarlierNotes());

test('a page that is renamed in secret keeps, for the GM, the scenes under the name that the table knows', async () => {
  const { t, p, note, inSecret } = await campaign();
  await t.do('AddLore', { kind: 'person', name: 'Contessa' });
  const [known, real] = [await note('The Contessa waves.'), await note('Livia was here.')];
  await inSecret('ChangeLore', { lore: 'contessa', name: 'Livia' });
  expect(await p.timeline({ lore: 'contessa' }, GM)).toEqual([known, real]);
  expect(await p.timeline({ lore: 'contessa' }, TABLE)).toEqual([known]);
  await t.do('ChangeLore', { lore: 'contessa', name: 'Livia' });
  expect(await p.timeline({ lore: 'contessa' }, GM)).toEqual([real]);
});

async function followsCorrections(url?: string) {
  const { t, p, note, page } = await campaign(url);
  await t.do('AddLore', { kind: 'person', name: 'Zeno' });
  await t.do('StartSession');
  const typo = await note('Zneo lends.');
  await t.do('EndSession');
  await t.do('StartSession');
  const [met, wrong] = [await note('Zeno smiles.'), await note('The paradox of Zeno.')];
  const dismissal = await t.do('DismissMention', { lore: 'zeno', entry: wrong });
  const amended = await t.do('AmendEntry', { entry: typo, data: { text: 'Zeno lends.' }, reason: 'Zeno' });
  const late = await t.do('AddNote', { text: 'Zeno had a cat.', session: 1 });
  expect(await page('zeno')).toMatchObject({
    firstSeen: { seq: amended.seq, session: 1 },
    lastSeen: { seq: met, session: 2 },
  });
  const voided = await t.do('VoidEntries', { entries: [met], reason: 'Not Zeno' });
  expect(await p.timeline({ lore: 'zeno' })).toEqual([amended.seq, late.seq]);
  await t.do('UndoEntry', { entry: voided.seq });
  await t.do('UndoEntry', { entry: dismissal.seq });
  expect(await p.timeline({ lore: 'zeno' })).toEqual([met, wrong, amended.seq, late.seq]);
  expect(await p.timeline({ lore: 'zeno', at: voided.seq })).toEqual([amended.seq, late.seq]);
}

test('corrections, dismissals and late notes move first and last seen, and the past stays as it was', () =>
  followsCorrections());

test('the table’s lore and threads are those of a campaign without the secrets', async () => {
  async function played(withSecrets: boolean) {
    const { t, p, note, lore, inSecret } = await campaign();
    const hide = (type: string, data: object) =>
      withSecrets ? inSecret(type, data) : inSecret('AddNote', { text: 'Nothing' });
    const contessa = await t.do('AddLore', { kind: 'person', name: 'Contessa', aliases: ['Livia'] });
    await hide('AmendEntry', { entry: contessa.seq, data: { text: 'A spy' }, reason: 'More' });
    await hide('ChangeLore', { lore: 'contessa', name: 'Agent Nine', aliases: ['Livia', 'Spider'] });
    await hide('AddLore', { kind: 'person', name: 'Zeno', text: 'Her brother' });
    await hide('OpenThread', { kind: 'debt', title: 'Loan', amount: 7 });
    await hide('CreateCharacter', { ...NORA, id: 'mask', name: 'The duke', kind: 'npc' });
    await hide('AddNote', { text: 'The Contessa meets Zeno.' });
    await note('The Spider strikes, says Zeno.');
    const open = [
      await t.do('AddLore', { kind: 'person', name: 'Zeno' }),
      await t.do('AddLore', { kind: 'person', name: 'Mask' }),
      await t.do('OpenThread', { kind: 'debt', title: 'Loan', amount: 50, about: ['zeno'] }),
    ];
    await hide('MergeLore', { lore: 'mask', into: 'contessa' });
    await hide('UpdateThread', { thread: 'loan', paid: 30 });
    open.push(
      await t.do('UpdateThread', { thread: 'loan', paid: 5 }),
      await t.do('ChangeLore', { lore: 'contessa', aliases: ['Red'] }),
      await t.do('ChangeLore', { lore: 'mask', text: 'Tall' }),
    );
    await hide('CloseThread', { thread: 'loan' });
    const table = await lore(TABLE);
    const seen: unknown[] = [open.map(({ events, summary, characters }) => [events, summary, characters])];
    seen.push(table.threads(), await table.names(), await table.metLately(9));
    for (const page of table.book.pages)
      seen.push(await table.detail(page), await p.timeline({ lore: page.id }, TABLE));
    for (const q of ['spider', 'spy', 'zeno']) seen.push(await p.models.search(await p.caughtUp(), TABLE, q));
    return { seen, gm: await lore(GM) };
  }
  const { seen, gm } = await played(true);
  expect(seen).toEqual((await played(false)).seen);
  expect(gm.book.page('mask')).toMatchObject({ name: 'Agent Nine', aliases: ['Livia', 'Spider', 'Mask', 'Red'] });
  expect((await gm.detail(gm.book.page('zeno'))).gm).toMatchObject({
    secretText: 'Her brother',
    known: { text: null },
  });
  expect(gm.threads({ about: 'zeno' })).toMatchObject([{ outstanding: 15, status: 'closed' }]);
});

test('what names a secret page, thread or entry is secret, until that is revealed', async () => {
  const { t, p, note, page, inSecret, lore } = await campaign();
  const seen = await note('A Spider.');
  const added = await inSecret('AddLore', { kind: 'faction', name: 'Spider' });
  const thread = await t.do('OpenThread', { id: 'who', kind: 'mystery', title: 'Who?', about: ['spider'] });
  const entries = [
    thread,
    await t.do('ChangeLore', { lore: 'spider', text: 'Eight of them' }),
    await t.do('UpdateThread', { thread: 'who', text: 'A clue' }),
    await t.do('DismissMention', { lore: 'nora', entry: added.seq }),
  ];
  expect(entries.map((each) => each.secret)).toEqual([true, true, true, true]);
  expect([await page('spider'), await p.timeline({ thread: 'who' }, TABLE)]).toEqual([undefined, []]);
  expect(await t.asPlayer('nora').refusal('ChangeLore', { lore: 'spider', text: 'x' })).toEqual(
    await t.asPlayer('nora').refusal('ChangeLore', { lore: 'nobody', text: 'x' }),
  );
  const reveal = await t.do('RevealEntry', { entry: added.seq });
  expect(await page('spider')).toMatchObject({ text: null, lastSeen: { seq: seen }, threads: [] });
  expect(await page('spider', TABLE, reveal.seq - 1)).toBeUndefined();
  expect((await t.do('ChangeLore', { lore: 'spider', aliases: ['Web'] })).secret).toBe(false);
  await t.do('RevealEntry', { entry: thread.seq });
  expect((await lore(TABLE)).threads()).toMatchObject([{ id: 'who', updates: [] }]);
});

test('a debt is paid in parts, with the money, and stays open until it is closed', async () => {
  const { t, p, lore } = await campaign();
  await t.do('Transfer', { to: [{ character: 'party', money: 30 }] });
  const opened = await t.do('OpenThread', { id: 'zeno', kind: 'debt', title: 'Zeno’s loan', amount: 50 });
  await t.do('OpenThread', { kind: 'quest', title: 'The bell' });
  const paid = await t.do('UpdateThread', { thread: 'zeno', paid: 20, from: 'party' });
  expect(events(paid, 'MoneyTransferred')).toEqual([{ from: 'party', amount: 20 }]);
  const refused = async (data: object) => (await t.refusal('UpdateThread', { thread: 'zeno', ...data })).code;
  expect([await refused({ paid: 20, from: 'party' }), await refused({ paid: 31 }), await refused({})]).toEqual([
    'not-enough',
    'overpaid',
    'nothing-to-change',
  ]);
  const amended = await t.do('AmendEntry', { entry: opened.seq, data: { amount: 60 }, reason: 'Interest' });
  expect((await lore(TABLE)).threads({ order: 'untouched' })).toMatchObject([{ id: 'the-bell' }, { outstanding: 40 }]);
  expect((await lore(TABLE, paid.seq)).threads({ kind: 'debt' })).toMatchObject([{ outstanding: 30 }]);
  const closed = await t.do('CloseThread', { thread: 'zeno', outcome: 'Forgiven' });
  expect(await p.timeline({ thread: 'zeno' }, TABLE)).toEqual([paid.seq, amended.seq, closed.seq]);
  expect((await lore(TABLE)).threads({ status: 'open' })).toHaveLength(1);
  await t.do('UndoEntry', { entry: closed.seq });
  await t.do('UndoEntry', { entry: amended.seq });
  expect((await lore(TABLE)).threads({ status: 'open' })[0]).toMatchObject({ id: 'zeno', outstanding: 30 });
});

test('an imported message mentions by its words and its speaker, and not by its program', async () => {
  const { t, p } = await campaign();
  const { seq } = await t.do('ImportMessage', { source: 'foundry', speaker: 'Zeno', text: 'To the quay!' });
  for (const name of ['Foundry', 'Zeno', 'Quay']) await t.do('AddLore', { kind: 'other', name });
  const found = await Promise.all(['foundry', 'zeno', 'quay'].map((lore) => p.timeline({ lore }, TABLE)));
  expect(found).toEqual([[], [seq], [seq]]);
});

describeWithPostgres('on PostgreSQL', (cluster) => {
  test('an alias links earlier notes', async () => linksEarlierNotes(await cluster.newDatabase()));
  test('corrections move first and last seen', async () => followsCorrections(await cluster.newDatabase()));
});
