import { Reader } from '#campaign';
import { duel } from '#testing/duel';
import { GM, Projected, TABLE } from '#testing/projected';
import { tableOf } from '#testing/table';

const CAST = [
  { id: 'ada', name: 'Ada', might: 2 },
  { id: 'ogre', name: 'The ogre', kind: 'npc', might: 5 },
];
const strike = (attacker: string, target: string, attack: number) =>
  ['Strike', { attacker: { character: attacker }, target }, { attack: [attack], defence: [1] }] as const;

async function night() {
  const table = await tableOf(duel, { cast: CAST });
  await table.do('StartSession', { title: 'The bridge' });
  await table.do('AddNote', { text: 'A toll is asked' });
  await table.do('AddNote', { text: 'The ogre is a prince' }, undefined, { secret: true });
  await table.do(...strike('ada', 'ogre', 1), { note: 'Ada will not pay' });
  const fatal = await table.do(...strike('ogre', 'ada', 6));
  await table.do('CreateCharacter', { id: 'bo', name: 'Bo', might: 1 });
  await table.do('Transfer', { to: [{ character: 'bo', item: { id: 'ring', name: 'Gold ring' } }] });
  await table.do('EndSession');
  await table.do('AddNote', { text: 'Afterwards' });
  return { table, fatal, projected: await Projected.of(table) };
}

test('the table’s recap has the notes, the turning points, the loot and each sheet’s net change', async () => {
  const { projected } = await night();
  expect((await projected.recap(1, TABLE)).markdown).toBe(
    [
      '**Session 1: The bridge**',
      '**Deaths**\n- Ada dies.',
      '**The last scene**\n- Ada will not pay — Ada hits The ogre. The ogre takes 2 harm.',
      '**Notes**\n- A toll is asked',
      '**Loot**\n- Bo receives Gold ring.',
      '**Sheets**\n- Ada: Harm 0 → 10, Conditions – → Dead\n- Bo: +Gold ring\n',
    ].join('\n\n'),
  );
});

test('a GM’s marks its secrets and has the NPCs last', async () => {
  const { notes, changes } = await (await night()).projected.recap(1, GM);
  expect(notes[1].text).toBe('(secret) The ogre is a prince');
  expect(changes.at(-1)).toEqual({ character: 'ogre', name: 'The ogre', field: 'harm', label: 'Harm', from: 0, to: 2 });
});

test('it can be about one character, in Italian', async () => {
  const recap = await (await night()).projected.recap(1, new Reader('player', 'it'), 'ada');
  expect(recap).toMatchObject({ notes: [{ seq: 7 }], turningPoints: [{ text: 'Ada: morto.' }], loot: [] });
  expect(recap.markdown).toContain('**Schede**\n- Ada: Danno 0 → 10');
  expect(recap.markdown).not.toContain('Bo:');
});

test('it follows a correction that is made after the session', async () => {
  const { table, fatal, projected } = await night();
  await table.do('AmendEntry', { entry: fatal.seq, reason: 'It was a 2' }, { attack: [2] });
  await table.do('VoidEntries', { entries: [5], reason: 'Wrong bridge' });
  expect(await projected.recap(1, TABLE, 'ada')).toMatchObject({
    turningPoints: [],
    changes: [{ field: 'harm', to: 6 }],
  });
  expect((await projected.recap(1)).markdown).not.toContain('toll');
});

test('users’ text makes no markup and calls nobody, and a long night still fits a chat', async () => {
  const { table, projected } = await night();
  await table.do('StartSession', { title: '**<b>' });
  await table.do('AddNote', { text: '1. [x](http://x)\n# @everyone `rm`' });
  for (let count = 0; count < 30; count++) await table.do('AddNote', { text: '_'.repeat(500) });
  await table.do(...strike('ogre', 'bo', 1));
  const { markdown, notes } = await projected.recap(2, TABLE);
  expect(markdown).toContain('**Session 2: \\*\\*\\<b\\>**');
  expect(markdown).toContain('- 1\\. \\[x\\](http://x) \\# @\u200Beveryone \\`rm\\`');
  expect(markdown).toMatch(/- … and \d+ more\n\n\*\*Sheets\*\*\n- Bo: Harm 0 → 5\n$/);
  expect([markdown.length <= 2000, notes.length]).toEqual([true, 31]);
});

test('the note on a reroll is told once, with the new outcome', async () => {
  const table = await tableOf(duel, { cast: CAST });
  await table.do('StartSession');
  await table.do(...strike('ada', 'ogre', 1));
  await table.do('TryAgain', { character: 'ada' }, { attack: [6] }, { note: 'Once more' });
  const { notes } = await (await Projected.of(table)).recap(1);
  expect(notes).toEqual([{ seq: 6, text: 'Once more — Ada hits The ogre. The ogre takes 7 harm.' }]);
});

test('the table does not learn the name that a secret amendment gives an NPC', async () => {
  const { table } = await night();
  await table.do('AmendEntry', { entry: 3, data: { name: 'Duke Orsini' }, reason: 'Unmasked' });
  const projected = await Projected.of(table);
  expect((await projected.recap(1, TABLE)).notes[1].text).toBe(
    'Ada will not pay — Ada hits The ogre. The ogre takes 2 harm.',
  );
  expect((await projected.recap(1, GM)).markdown).toContain('Ada hits Duke Orsini.');
});

test('a blow that no longer kills, once an earlier one is voided, tells no death', async () => {
  const table = await tableOf(duel, { cast: CAST });
  await table.do('StartSession');
  const first = await table.do(...strike('ogre', 'ada', 2));
  await table.do(...strike('ogre', 'ada', 2));
  const projected = await Projected.of(table);
  expect((await projected.recap(1)).deaths).toHaveLength(1);
  await table.do('VoidEntries', { entries: [first.seq], reason: 'It missed' });
  expect((await projected.recap(1)).deaths).toEqual([]);
});
