import { duel } from '#testing/duel';
import { GM, Projected, TABLE } from '#testing/projected';
import { tableOf } from '#testing/table';

const cast = [
  { id: 'ada', name: 'Ada', might: 2 },
  { id: 'bo', name: 'Bo', might: 3 },
];
const strike = ['Strike', { attacker: { character: 'ada' }, target: 'bo' }, { attack: [6], defence: [1] }] as const;

async function setUp() {
  const t = await tableOf(duel, { cast });
  const p = await Projected.of(t);
  const sessions = async (reader = GM) => p.models.sessions(await p.caughtUp(), reader);
  return { t, p, sessions };
}

test('a paper session has its number and its date, and does not last until it was typed in', async () => {
  const { t, p, sessions } = await setUp();
  await t.do('StartSession', { number: 143, date: '2024-03-07 21:00' });
  await t.do(...strike);
  await t.do('EndSession', { summary: 'Bo fell.' });
  expect(await sessions()).toMatchObject([
    { number: 143, date: '2024-03-07', endedAt: expect.stringMatching(/^2024-03-07T21/), summary: 'Bo fell.' },
  ]);
  expect((await t.refusal('StartSession', { number: 143 })).code).toBe('session-number-taken');
  expect((await t.refusal('ChangeSession', { session: 142, title: 'Lost' })).code).toBe('no-such-session');

  const moved = await t.do('ChangeSession', { session: 143, date: '25/12/2023', present: ['ada'], summary: '' });
  expect(await sessions()).toMatchObject([{ startedAt: '2023-12-25T00:00:00.000Z', present: ['ada'], summary: null }]);
  expect(await p.report('damage')).toMatchObject([{ session_date: '2023-12-25' }]);
  await t.do('UndoEntry', { entry: moved.seq });
  expect(await p.report('sessions')).toMatchObject([{ session_date: '2024-03-07', summary: 'Bo fell.' }]);
});

test('a secret change of a session or of the campaign’s name reaches the table only when it is revealed', async () => {
  const { t, p, sessions } = await setUp();
  await t.do('StartSession', { title: 'The hut' });
  await t.do('ChangeSession', { session: 1, title: 'The ambush' }, {}, { secret: true });
  const { seq } = await t.do('RenameCampaign', { name: 'Betrayal' }, {}, { secret: true });
  const known = async (reader) => [
    (await sessions(reader))[0].title,
    (await p.report('sessions', reader))[0].title,
    await p.models.name(await p.caughtUp(), reader),
  ];
  expect(await known(TABLE)).toEqual(['The hut', 'The hut', 'Test']);
  expect(await known(GM)).toEqual(['The ambush', 'The ambush', 'Betrayal']);
  await t.do('RevealEntry', { upTo: seq });
  expect(await known(TABLE)).toEqual(await known(GM));
});

test('a note added later shows in its session alone, and entries between an end and its undo in none', async () => {
  const { t, p } = await setUp();
  const start = await t.do('StartSession');
  const end = await t.do('EndSession');
  await t.do('AddNote', { text: 'Rain between' });
  await t.do(...strike);
  const undone = await t.do('UndoEntry', { entry: end.seq });
  const again = await t.do('EndSession');
  const next = await t.do('StartSession');
  const late = await t.do('AddNote', { text: 'Rain, forgotten', session: 1 });
  await t.do('AddNote', { text: 'A spy', session: 1 }, {}, { secret: true });

  expect(late).toMatchObject({ session: 1, addedLater: true });
  expect(await p.timeline({ session: 1 }, TABLE)).toEqual([start, end, undone, again, late].map(({ seq }) => seq));
  expect(await p.timeline({ session: 1, q: 'rain' })).toEqual([late.seq]);
  expect(await p.timeline({ session: 2 })).toEqual([next.seq]);
  expect(await p.recap(1, TABLE)).toMatchObject({ notes: [{ text: '(added later) Rain, forgotten' }], changes: [] });
  expect((await p.recap(2)).notes).toEqual([]);
});

test('the reports follow an undo, and an undone start leaves no session', async () => {
  const { t, p, sessions } = await setUp();
  const blow = await t.do(...strike);
  const damage = await p.report('damage');
  const again = await t.do('TryAgain', { character: 'ada' }, { attack: [1] });
  await p.caughtUp();
  await t.do('UndoEntry', { entry: again.seq });
  const start = await t.do('StartSession');
  await t.do('UndoEntry', { entry: start.seq });
  for (const isRebuilt of [false, true]) {
    if (isRebuilt) await p.rebuild();
    expect(await p.report('damage')).toEqual(damage);
    expect(await p.report('dice')).toMatchObject([{ rolls: 3, voided_rolls: 1 }]);
    expect(await sessions()).toEqual([]);
    const { stream } = await p.caughtUp();
    expect((await p.models.voidedBy(stream, [blow.seq])).size).toBe(0);
    expect((await p.models.sessionsOf(stream, [start.seq])).get(start.seq)).toBeNull();
  }
});
