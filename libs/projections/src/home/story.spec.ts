import { decide, Reader, readCommandRequest, RecordedRolls, OWNER, Trace } from '#campaign';
import { shorten } from '#ruleset';
import { duel } from '#testing/duel';
import { archiveOf, entriesOn, redacted, verifyText } from '#testing/forgery';
import { describeWithPostgres } from '#testing/postgres';
import { GM, Projected, TABLE } from '#testing/projected';
import { events, tableOf } from '#testing/table';

const CAST = [
  { id: 'ada', name: 'Ada', might: 2 },
  { id: 'bo', name: 'Bo', might: 3 },
];
const SECRET = [undefined, { secret: true }] as const;

async function play(url?: string) {
  const gm = await tableOf(duel, { cast: CAST });
  const note = async (text: string, by = gm, secret?: true) =>
    (await by.do('AddNote', { text }, undefined, { secret })).seq;
  return { gm, ada: gm.asPlayer('ada'), bo: gm.asPlayer('bo'), note, projected: await Projected.of(gm, url) };
}

describe('a diary', () => {
  test('is read and found by its author and the GM alone, while a blind roll stays hidden', async () => {
    const { gm, ada, bo, note, projected } = await play();
    await gm.do('StartSession');
    const seq = await note('I took the ring', ada, true);
    expect(await ada.do('RollDice', { notation: '1d6' }, ...SECRET)).toMatchObject({ redacted: true });
    expect(await ada.entry(seq)).toMatchObject({ summary: 'I took the ring', diary: true });
    expect(await bo.entry(seq)).toMatchObject({ redacted: true });
    for (const query of [{ q: 'ring' }, { topic: 'diary' }]) {
      const found = [];
      for (const reader of [ada.reader, GM, bo.reader, TABLE, new Reader('player', 'en', "x' OR '1'='1")])
        found.push(await projected.timeline(query, reader));
      expect(found).toEqual([[seq], [seq], [], [], []]);
    }
    expect((await projected.recap(1, ada.reader)).markdown).not.toContain('ring');
  });

  test('stays closed, with its amendment, when secrets are revealed up to an entry', async () => {
    const { gm, ada, bo, note, projected } = await play();
    const before = await note('A ring of the GM’s', gm, true);
    const diary = await note('My ring', ada, true);
    const amended = (await gm.do('AmendEntry', { entry: diary, data: { text: 'My gold ring' }, reason: 'Asked' })).seq;
    const after = await note('Another ring', gm, true);
    const reveal = await gm.do('RevealEntry', { upTo: after });
    expect(events(reveal, 'EntryRevealed')).toEqual([{ upTo: after, except: [diary, amended] }]);
    await gm.do('RevealEntry', { upTo: reveal.seq });
    expect(await projected.timeline({ q: 'ring' }, bo.reader)).toEqual([before, after]);
    expect(await bo.entry(amended)).toMatchObject({ redacted: true });
    const { history } = await gm.open();
    for (const { reader } of [gm, ada, bo]) {
      const copy = entriesOn(gm).map((entry) =>
        reader.seesEntry(entry, history.state) ? entry : redacted([entry])[0],
      );
      expect(await verifyText(gm, archiveOf(copy))).toMatchObject({ ok: true, warnings: [] });
    }

    await gm.do('RevealEntry', { entry: diary });
    expect(await projected.timeline({ q: 'ring' }, bo.reader)).toEqual([before, diary, after]);
    expect(await bo.entry(diary)).toMatchObject({ revealed: true });
  });

  test('was opened by a reveal of format 1, which is still decided so', async () => {
    const { gm, ada, note } = await play();
    const upTo = await note('My ring', ada, true);
    const decision = await decide({
      history: (await gm.open()).history,
      edition: { format: 1, rules: 1 },
      request: readCommandRequest(gm.definition, { type: 'RevealEntry', data: { upTo } }),
      sender: OWNER,
      rollSource: new RecordedRolls([]),
      trace: new Trace(),
    } as never);
    expect(decision.events).toEqual([{ type: 'EntryRevealed', data: { upTo } }]);
  });
});

async function checkStars(url?: string) {
  const { gm, ada, note, projected } = await play(url);
  const starred = (reader = TABLE, more = {}) => projected.timeline({ starred: true, ...more }, reader);
  const [first, second, hidden] = [await note('Rain'), await note('Snow'), await note('Hail', gm, true)];
  await ada.do('StarEntry', { entry: first });
  await gm.do('StarEntry', { entry: second }, ...SECRET);
  expect((await gm.do('StarEntry', { entry: hidden })).secret).toBe(true);
  expect([await starred(), await starred(GM)]).toEqual([[first], [first, second, hidden]]);
  expect(await starred(GM, { q: 'snow' })).toEqual([second]);

  const amended = (await gm.do('AmendEntry', { entry: first, data: { text: 'Sleet' }, reason: 'Colder' })).seq;
  expect(await starred()).toEqual([amended]);
  const off = await gm.do('StarEntry', { entry: amended, starred: false });
  expect(await starred()).toEqual([]);
  const voided = await gm.do('VoidEntries', { entries: [off.seq, second], reason: 'Slips' });
  expect([await starred(), await starred(GM)]).toEqual([[amended], [hidden, amended]]);
  await gm.do('UndoEntry', { entry: voided.seq });
  expect(await starred(GM)).toEqual([second, hidden]);
  expect(await gm.refusal('StarEntry', { entry: 999 })).toMatchObject({ code: 'no-such-entry' });

  const diary = await note('Fog', ada, true);
  expect(await projected.timeline({ topic: 'diary' }, ada.reader)).toEqual([diary]);
  const campaign = await projected.caughtUp();
  expect(await projected.models.home(campaign, GM)).toMatchObject({ starred: [hidden, second] });
  expect(await projected.models.lastPlayedAt(campaign, GM)).toBe((await gm.entry(diary)).recordedAt);
  expect(await projected.projector.differences(campaign, () => {})).toEqual([]);
}

test('a star follows corrections, and is as secret as what it is on', () => checkStars());

describeWithPostgres('on PostgreSQL', (cluster) => {
  test('stars and diaries are found alike', async () => checkStars(await cluster.newDatabase()));
});

async function threeNights() {
  const table = await play();
  const { gm, note } = table;
  await gm.do('StartSession', { title: 'The inn' });
  await gm.do('EndSession');
  await gm.do('StartSession', { number: 40, present: ['bo'] });
  await note('The bill is 4 coins');
  await gm.do('StarEntry', { entry: await note('Bo swears an oath') });
  await gm.do('Transfer', { to: [{ character: 'bo', money: 5 }] });
  await gm.do('EndSession', { summary: 'An oath is sworn.' });
  await gm.do('StartSession', { present: ['bo'], date: '2026-03-07 21:00' });
  await note('Breakfast');
  await gm.do('Transfer', { to: [{ character: 'bo', money: 2 }] });
  await gm.do('Strike', { attacker: { character: 'bo' }, target: 'ada' }, { attack: [6], defence: [1] });
  await gm.do('Strike', { attacker: { character: 'bo' }, target: 'ada' }, { attack: [6], defence: [1] });
  const last = await note('The door opens');
  await note('Dear diary', table.bo, true);
  await gm.do('EndSession', { summary: 'It ends badly.' });
  return { ...table, last };
}

test('a recap of missed sessions is told whole, with what matters first', async () => {
  const { projected } = await threeNights();
  const { markdown, changes } = await projected.recap(40, TABLE, 'ada', 41);
  expect(markdown.split('\n\n').slice(0, 8)).toEqual([
    '**Session 40**',
    'An oath is sworn.',
    '**Session 41**',
    'It ends badly.',
    '**Starred moments**\n- Bo swears an oath',
    '**Deaths**\n- Ada dies.',
    '**The last scene**\n- The door opens',
    '**Notes**\n- The bill is 4 coins\n- Breakfast',
  ]);
  expect(changes.filter(({ field }) => field === 'money')).toMatchObject([{ from: 0, to: 7 }]);
});

test('the home page knows the last scene and who missed what, and the story has no mechanics', async () => {
  const { gm, projected, last } = await threeNights();
  await gm.do('StartSession', { date: '2026-03-14 21:00' });
  const campaign = await projected.caughtUp();
  const missedBy = async (...ids: string[]) =>
    (await projected.models.home(campaign, TABLE, ids)).missed.map(({ number }) => number);
  expect([await missedBy('ada'), await missedBy('ada', 'bo'), await missedBy()]).toEqual([[40, 41], [], []]);
  const { previously, lastScene } = await projected.models.home(campaign, GM);
  expect([previously.summary, lastScene.at(-1), lastScene.length]).toEqual(['It ends badly.', last, 2]);
  expect(await projected.models.lastPlayedAt(campaign, TABLE)).toMatch(/^2026-03-14T/);
  const story = await projected.timeline({ topic: 'story', session: 41 }, TABLE);
  const types = await Promise.all(story.map(async (seq) => (await gm.entry(seq)).command.type));
  expect(types).toEqual(['StartSession', 'AddNote', 'AddNote']);
});

test('prose is shortened after a whole word', () => {
  const text = 'The Contessa, smiling, leaves';
  expect([9, 13, 14, 22, 28, 29].map((most) => shorten(text, most))).toEqual([
    'The…',
    'The…',
    'The Contessa…',
    'The Contessa…',
    'The Contessa, smiling…',
    text,
  ]);
  expect(shorten('x'.repeat(20), 5)).toBe('xxxx…');
});
