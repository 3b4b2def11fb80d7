import { duel } from '#testing/duel';
import { events, tableOf } from '#testing/table';

const cast = [
  { id: 'ada', name: 'Ada', might: 2 },
  { id: 'ogre', name: 'Ogre', kind: 'npc', might: 7 },
];
const adaStrikes = { attacker: { character: 'ada' }, target: 'ogre' };
const reason = 'A slip';

async function table() {
  const t = await tableOf(duel, { cast });
  return Object.assign(t, {
    undo: ({ seq }: { seq: number }) => t.do('UndoEntry', { entry: seq }),
    refused: async ({ seq }: { seq: number }) => (await t.refusal('UndoEntry', { entry: seq })).code,
    voidedBy: (...entries: { seq: number }[]) =>
      Promise.all(entries.map(async ({ seq }) => (await t.entry(seq)).voidedBy)),
    harmAndLuck: async () => [(await t.sheet('ogre')).harm, (await t.sheet('ada')).luck],
  });
}

describe('an undo', () => {
  test('of a reroll brings back the roll, refunds its price, and lets it be rolled again', async () => {
    const t = await table();
    const ada = t.asPlayer('ada');
    const blow = await t.do('Strike', adaStrikes, { attack: [6], defence: [1] });
    const before = await t.harmAndLuck();
    const again = await ada.do('TryAgain', { character: 'ada' }, { attack: [1] });
    const undone = await ada.do('UndoEntry', { entry: again.seq });
    expect(undone).toMatchObject({ replaces: [again.seq], restores: [blow.seq] });
    expect(await t.harmAndLuck()).toEqual(before);
    expect(await t.voidedBy(blow, again)).toEqual([null, undone.seq]);
    expect((await ada.do('TryAgain', { character: 'ada' }, { attack: [5] })).replaces).toEqual([blow.seq]);
  });

  test('can be undone any number of times, and corrections come off newest first', async () => {
    const t = await table();
    const blow = await t.do('Strike', adaStrikes, { attack: [6], defence: [1] });
    const first = await t.do('TryAgain', { character: 'ada' }, { attack: [2] });
    const once = await t.harmAndLuck();
    const second = await t.do('TryAgain', { character: 'ada' }, { attack: [4] });
    const twice = await t.harmAndLuck();
    expect([await t.refused(blow), await t.refused(first)]).toEqual(['already-replaced', 'already-replaced']);
    const undone = await t.undo(second);
    let latest = undone;
    for (let round = 0; round < 2; round++) {
      expect(await t.harmAndLuck()).toEqual(once);
      expect(await t.voidedBy(blow, first, second, undone)).toEqual([first.seq, null, undone.seq, null]);
      latest = await t.undo(latest);
      expect(await t.harmAndLuck()).toEqual(twice);
      expect(await t.voidedBy(blow, first, second)).toEqual([first.seq, second.seq, null]);
      latest = await t.undo(latest);
    }
  });

  test('of a void or an amendment leaves the entry as it was, open to correction', async () => {
    const t = await table();
    const blow = await t.do('Strike', adaStrikes, { attack: [6], defence: [1] });
    const before = await t.harmAndLuck();
    await t.undo(await t.do('VoidEntries', { entries: [blow.seq], reason }));
    await t.undo(await t.do('AmendEntry', { entry: blow.seq, reason }, { attack: [1] }));
    expect([await t.harmAndLuck(), await t.voidedBy(blow)]).toEqual([before, [null]]);
  });

  test('of a ruling opens the dispute again', async () => {
    const t = await table();
    const note = await t.do('AddNote', { text: 'Rain' });
    const opening = await t.do('OpenDispute', { entry: note.seq, reason });
    const ruling = await t.do('RuleOnDispute', { dispute: opening.seq, verdict: 'upheld', reason, void: [note.seq] });
    expect(await t.refused(opening)).toBe('no-open-dispute');
    await t.undo(ruling);
    expect([(await t.state()).openDisputes, await t.voidedBy(note)]).toEqual([{ [opening.seq]: note.seq }, [null]]);
  });

  test('reaches neither the campaign nor a reveal, and keeps a secret', async () => {
    const t = await table();
    expect(await t.undo(await t.do('AddNote', { text: 'Rain' }, {}, { secret: true }))).toMatchObject({ secret: true });
    const reveal = await t.do('RevealEntry', { entry: 3 });
    expect([await t.refused({ seq: 1 }), await t.refused(reveal)]).toEqual(['cannot-be-undone', 'cannot-be-undone']);
  });

  test('leaves no entry without its characters, and creates none twice', async () => {
    const t = await table();
    const blow = await t.do('Strike', adaStrikes, { attack: [6], defence: [1] });
    expect(await t.refused({ seq: 3 })).toBe('character-in-use');
    const blowUndone = await t.undo(blow);
    const ogreUndone = await t.undo({ seq: 3 });
    expect(await t.refused(blowUndone)).toBe('no-such-character');
    await t.do('CreateCharacter', cast[1]);
    expect(await t.refused(ogreUndone)).toBe('id-taken');
  });

  test('by a player reaches only their own latest entry, if the ledger rolled nothing for it', async () => {
    const ada = (await table()).asPlayer('ada');
    const refused = async (entry: number) => (await ada.refusal('UndoEntry', { entry })).code;
    const rolled = await ada.do('RollDice', { notation: 'd6' });
    expect([await refused(2), await refused(rolled.seq)]).toEqual(['not-your-latest', 'ledger-has-rolled']);
    const undone = await ada.do('UndoEntry', { entry: (await ada.do('AddNote', { text: 'Rain' })).seq });
    expect(await refused(undone.seq)).toBe('gm-only');
  });
});

test('a second dispute over an entry amends what stands in its place, a reroll’s kept dice included', async () => {
  const t = await table();
  const blow = await t.do('Strike', adaStrikes, { attack: [6], defence: [1] });
  const again = await t.do('TryAgain', { character: 'ada' }, { attack: [5] });
  expect(again).toMatchObject({ place: blow.seq, redoneRolls: [{ name: 'attack' }, { name: 'defence' }] });
  const dispute = (await t.do('OpenDispute', { entry: blow.seq, reason })).seq;
  const ruling = await t.do('RuleOnDispute', { dispute, verdict: 'upheld', reason, amend: {} }, { defence: [4] });
  expect([ruling.replaces, await t.harmAndLuck()]).toEqual([[again.seq], [3, 1]]);
});

describe('undoing a session’s', () => {
  test('start needs it to be empty, and frees its number', async () => {
    const t = await table();
    const start = await t.do('StartSession', { number: 143 });
    const note = await t.do('AddNote', { text: 'Rain' });
    expect(await t.refused(start)).toBe('session-not-empty');
    await t.undo(note);
    const undone = await t.undo(start);
    expect(events(await t.do('StartSession'), 'SessionStarted')).toEqual([{ number: 1 }]);
    expect(await t.refused(undone)).toBe('played-since');
  });

  test('end resumes it, until the next one starts', async () => {
    const t = await table();
    await t.do('StartSession', { title: 'The hut' });
    const end = await t.do('EndSession');
    const between = await t.do('AddNote', { text: 'Between' });
    const undone = await t.undo(end);
    expect((await t.state()).session).toEqual({ number: 1, title: 'The hut' });
    expect([(await t.entry(between.seq)).session, (await t.do('AddNote', { text: 'In' })).session]).toEqual([null, 1]);
    expect(await t.refused(undone)).toBe('session-not-empty');
    const again = await t.do('EndSession');
    await t.do('StartSession');
    expect(await t.refused(again)).toBe('later-session');
  });
});
