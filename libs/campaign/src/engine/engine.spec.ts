import { duel } from '#testing/duel';
import { roll, tableOf } from '#testing/table';

const cast = [
  { id: 'ada', name: 'Ada', might: 2 },
  { id: 'ogre', name: 'Ogre', kind: 'npc', might: 77 },
];
const strike = { attacker: { character: 'ada' }, target: 'ogre' };
const answer = { attacker: { character: 'ogre' }, target: 'ada' };
const table = () => tableOf(duel, { cast });

describe('table dice', () => {
  test('that do not fit are refused, saying what was needed', async () => {
    const t = await table();
    const refusal = await t.refusal('Strike', strike, { attack: [1, 2] });
    expect(refusal.detail).toBe(
      'That is the wrong number of faces. The roll attack is 1d6: give a list of 1 face from 1 to 6.',
    );
    expect((await t.refusal('RollDice', { notation: 'd6' }, { roll: [7] })).detail).toBe(
      'That result is not possible. The roll is 1d6: give a list of 1 face from 1 to 6.',
    );
  });

  test('of a name that the command never rolls are refused before the ledger rolls', async () => {
    expect((await (await table()).refusal('Strike', strike, { atack: [1] })).detail).toMatch(/did you mean attack/);
  });

  test('that stop fitting once the ledger has rolled are set aside, and the entry says so', async () => {
    const entry = await (await table()).do('Strike', strike, { defence: [9] });
    expect([entry.setAside, roll(entry, 'defence').source]).toEqual([{ defence: [9] }, 'ledger']);
    expect(entry.explanation.join()).toMatch(/defence was set aside/);
  });

  test('are asked for one at a time with rollMissing false', async () => {
    const refusal = await (await table()).refusal('Strike', strike, { attack: [3] }, { rollMissing: false });
    expect(refusal.needed).toMatchObject([{ name: 'defence', count: 1, sides: 6, character: 'ogre' }]);
  });
});

describe('a player', () => {
  test('does not play an NPC who has taken an id that was once theirs', async () => {
    const player = (await table()).asPlayer('ada', 'ogre');
    expect(await player.refusal('Strike', answer)).toMatchObject({ code: 'not-your-character' });
    expect(await player.refusal('Strike', strike, { defence: [1] })).toMatchObject({ code: 'other-sides-dice' });
    await expect(player.preview('Strike', answer)).rejects.toMatchObject({ kind: 'forbidden' });
  });

  test.each([[{ attack: [1], defence: [1] }], [{ defence: [1] }]])(
    'cannot give the other side’s dice: %j',
    async (dice) => {
      expect(await (await table()).asPlayer('ada').refusal('Strike', strike, dice)).toMatchObject({
        kind: 'forbidden',
        code: 'other-sides-dice',
      });
    },
  );

  test('is not told the other side’s dice by asking for them', async () => {
    const refusal = await (
      await table()
    )
      .asPlayer('ada')
      .refusal('Strike', strike, { attack: [3] }, { rollMissing: false });
    expect([refusal.code, refusal.needed]).toEqual(['other-side-rolls', undefined]);
  });

  test.each([
    ['Strike', answer],
    ['AdvanceTime', { days: 1 }],
    ['StartSession', {}],
    ['RevealEntry', { entry: 3 }],
    ['CreateCharacter', { name: 'Imp', kind: 'npc', might: 1 }],
  ])('cannot send the GM’s %s', async (type, data) => {
    expect(await (await table()).asPlayer('ada').refusal(type, data)).toMatchObject({ kind: 'forbidden' });
  });

  test('is never offered an NPC as a near miss', async () => {
    const t = await table();
    const typo = { ...strike, target: 'orge' };
    expect((await t.refusal('Strike', typo)).detail).toBe('There is no character orge; did you mean ogre?');
    expect((await t.asPlayer('ada').refusal('Strike', typo)).detail).toBe('There is no character orge.');
  });

  test('reads an NPC’s dice and outcomes, and nothing of its sheet', async () => {
    const t = await table();
    const stab = await t.do('Strike', strike, { attack: [6], defence: [1] });
    const blow = await t.do('Strike', answer, { attack: [1], defence: [6] });
    expect([stab.changes.length, blow.explanation[0]]).toEqual([1, '1d6 + might 77 against 1d6']);
    const player = t.asPlayer('ada');
    expect((await player.entry(stab.seq)).changes).toEqual([]);
    expect((await player.entry(blow.seq)).explanation).toEqual([
      'Attack (Ogre): 1d6, at the table: 1',
      'Defence (Ada): 1d6, at the table: 6',
      'Ogre hits Ada.',
      'Ada takes 72 harm.',
    ]);
  });
});

describe('a preview', () => {
  test('gives the rolls, the arithmetic and exact odds, and stores nothing', async () => {
    const t = await table();
    expect(await t.preview('Strike', strike)).toMatchObject({
      rolls: [
        { name: 'attack', count: 1 },
        { name: 'defence', count: 1 },
      ],
      explanation: ['1d6 + might 2 against 1d6'],
      odds: { success: 26 / 36, tie: 4 / 36, failure: 6 / 36 },
    });
    expect((await t.open()).history.seq).toBe(3);
  });

  test('gives the changes only when no die is left to roll', async () => {
    const t = await table();
    expect((await t.preview('Strike', strike, { attack: [6] })).changes).toBeUndefined();
    expect((await t.preview('Strike', strike, { attack: [6], defence: [1] })).changes).toEqual([
      { character: 'ogre', field: 'harm', from: 0, to: 7 },
    ]);
  });

  test('for a player leaves out an NPC’s dice', async () => {
    expect((await (await table()).asPlayer('ada').preview('Strike', strike)).rolls).toMatchObject([{ name: 'attack' }]);
  });
});

test('playedAt is stored in UTC, and what is ambiguous is refused', async () => {
  const t = await table();
  const at = (playedAt) => ['AddNote', { text: 'Then' }, undefined, { playedAt }] as const;
  expect((await t.do(...at('2026-03-07T21:15+01:00'))).playedAt).toBe('2026-03-07T20:15:00.000Z');
  expect((await t.do(...at('2026-03-07 21:15'))).playedAt).toBe('2026-03-07T21:15:00.000Z');
  for (const text of ['07/03/2026', '21:15', '2026-02-30'])
    expect(await t.refusal(...at(text))).toMatchObject({ field: 'playedAt' });
});
