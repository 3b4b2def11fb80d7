import { duel } from '#testing/duel';
import { events, roll, tableOf } from '#testing/table';

const cast = [
  { id: 'ada', name: 'Ada', might: 2 },
  { id: 'ogre', name: 'Ogre', kind: 'npc', might: 7 },
];
const adaStrikes = { attacker: { character: 'ada' }, target: 'ogre' };
const ogreStrikes = { attacker: { character: 'ogre' }, target: 'ada' };
const faces = (attack, defence) => ({ attack: [attack], defence: [defence] });
const reason = 'A slip';
const table = () => tableOf(duel, { cast });

describe('a void', () => {
  test('of the first of three blows lets the character whom the third killed live', async () => {
    const t = await table();
    const first = await t.do('Strike', ogreStrikes, faces(1, 4));
    await t.do('Strike', ogreStrikes, faces(1, 4));
    const third = await t.do('Strike', ogreStrikes, faces(1, 4));
    const voided = await t.do('VoidEntries', { entries: [first.seq], reason });
    expect(await t.sheet('ada')).toMatchObject({ harm: 8, conditions: [] });
    expect(await t.sheet('ada', third.seq)).toMatchObject({ harm: 12, conditions: ['dead'] });
    expect(voided.changes).toContainEqual({ character: 'ada', field: 'harm', from: 12, to: 8 });
    expect(await t.entry(first.seq)).toMatchObject({ hash: first.hash, voidedBy: voided.seq });
  });

  test('is final, and does not reach the campaign, a session’s start or another void', async () => {
    const t = await table();
    const start = await t.do('StartSession');
    const note = await t.do('AddNote', { text: 'Rain' });
    const voided = await t.do('VoidEntries', { entries: [note.seq], reason });
    const refusals = await Promise.all(
      [1, start.seq, voided.seq, note.seq, 99].map((seq) => t.refusal('VoidEntries', { entries: [seq], reason })),
    );
    expect(refusals.map(({ code }) => code)).toEqual([
      ...Array(3).fill('cannot-be-corrected'),
      'already-replaced',
      'no-such-entry',
    ]);
  });

  test('of a session’s end leaves the session ended', async () => {
    const t = await table();
    await t.do('StartSession');
    await t.do('VoidEntries', { entries: [(await t.do('EndSession')).seq], reason });
    expect(events(await t.do('StartSession'), 'SessionStarted')).toEqual([{ number: 2 }]);
  });

  test('of a creation needs every entry that names the character to go too', async () => {
    const t = await table();
    const blow = await t.do('Strike', ogreStrikes, faces(1, 4));
    expect(await t.refusal('VoidEntries', { entries: [3], reason })).toMatchObject({ code: 'character-in-use' });
    expect(await t.do('VoidEntries', { entries: [3, blow.seq], reason })).toMatchObject({ secret: true });
    expect(Object.keys((await t.state()).characters)).toEqual(['ada']);
  });

  test('reaches far behind what is kept in memory, past other corrections', async () => {
    const t = await table();
    const blow = await t.do('Strike', adaStrikes, faces(6, 1));
    const amended = await t.do('Strike', adaStrikes, faces(6, 1));
    await t.do('AmendEntry', { entry: amended.seq, reason }, { attack: [1] });
    for (let i = 0; i < 150; i++) await t.do('AdvanceTime', { minutes: 1 });
    await t.do('VoidEntries', { entries: [blow.seq], reason });
    expect(await t.sheet('ogre')).toMatchObject({ harm: 2 });
  });
});

describe('a reroll', () => {
  test('keeps the other side’s die, and a second does not refund the first', async () => {
    const t = await table();
    const missed = await t.do('Strike', adaStrikes, faces(1, 5));
    const second = await t.do('TryAgain', { character: 'ada' }, { attack: [4] });
    expect(second).toMatchObject({ replaces: [missed.seq], rolls: [{ name: 'attack' }] });
    const third = await t.do('TryAgain', { character: 'ada' }, { attack: [6] });
    expect(third.replaces).toEqual([second.seq]);
    expect([(await t.sheet('ogre')).harm, (await t.sheet('ada')).luck]).toEqual([3, 0]);
  });

  test('when voided gives its price back and does not revive the original', async () => {
    const t = await table();
    await t.do('Strike', adaStrikes, faces(6, 1));
    const again = await t.do('TryAgain', { character: 'ada' }, { attack: [2] });
    await t.do('VoidEntries', { entries: [again.seq], reason });
    expect([(await t.sheet('ogre')).harm, (await t.sheet('ada')).luck]).toEqual([0, 2]);
  });

  test('of a secret entry is secret', async () => {
    const t = await table();
    await t.do('Strike', adaStrikes, faces(1, 5), { secret: true });
    expect(await t.asPlayer('ada').do('TryAgain', { character: 'ada' })).toMatchObject({ redacted: true });
  });
});

describe('an amendment', () => {
  test('of a session’s end, like its void, is told as a correction first', async () => {
    const t = await table();
    await t.do('StartSession');
    const amended = await t.do('AmendEntry', { entry: (await t.do('EndSession')).seq, reason });
    expect(amended.summary).toMatch(/^Entry 5 is amended/);
    expect((await t.do('VoidEntries', { entries: [amended.seq], reason })).summary).toMatch(/^Entry 6 /);
  });

  test('keeps the rolls that fit and lays new dice over the rest', async () => {
    const t = await table();
    const blow = await t.do('Strike', adaStrikes, faces(6, 1));
    const amended = await t.do('AmendEntry', { entry: blow.seq, reason }, { defence: [5] });
    expect(events(amended, 'DamageTaken')).toMatchObject([{ amount: 3 }]);
    expect([roll(amended, 'attack').kept, roll(amended, 'defence').kept]).toEqual([true, undefined]);
    expect(amended.explanation[0]).toBe('1d6 + might 2 against 1d6');
  });

  test('of a name leaves the id that was made from it', async () => {
    const t = await table();
    const created = await t.do('CreateCharacter', { name: 'Brunp', might: 1 });
    await t.do('AmendEntry', { entry: created.seq, data: { name: 'Bruno' }, reason });
    expect(await t.sheet('brunp')).toMatchObject({ name: 'Bruno' });
  });

  test('names the field that its command does not have', async () => {
    const t = await table();
    expect(await t.refusal('AmendEntry', { entry: 2, data: { mihgt: 1 }, reason })).toMatchObject({
      kind: 'malformed',
      field: 'data.data.mihgt',
    });
  });
});

describe('a player’s undo', () => {
  test('reaches their own latest entry, made with table dice', async () => {
    const player = (await table()).asPlayer('ada');
    const first = await player.do('AddNote', { text: 'One' });
    const second = await player.do('RollDice', { notation: 'd6' }, { roll: [3] });
    for (const seq of [first.seq, 2])
      expect(await player.refusal('VoidEntries', { entries: [seq], reason })).toMatchObject({ kind: 'forbidden' });
    expect((await player.do('VoidEntries', { entries: [second.seq], reason })).replaces).toEqual([second.seq]);
  });

  test.each([[{ money: 5 }], [{ item: 'rope' }]])('never makes a gift twice: %j', async (gift) => {
    const t = await table();
    await t.do('CreateCharacter', { id: 'bo', name: 'Bo', might: 1 });
    await t.do('Transfer', { to: [{ character: 'ada', money: 5, item: { id: 'rope', name: 'Rope' } }] });
    const given = await t.asPlayer('ada').do('Transfer', { from: 'ada', to: [{ character: 'bo', ...gift }] });
    const passedOn = await t.do('Transfer', { from: 'bo', to: [{ character: 'party', ...gift }] });
    const undo = ['VoidEntries', { entries: [given.seq], reason }] as const;
    expect(await t.asPlayer('ada').refusal(...undo)).toMatchObject({ code: 'passed-on' });
    await t.do('VoidEntries', { entries: [passedOn.seq], reason });
    await t.asPlayer('ada').do(...undo);
    expect(await t.sheet('ada')).toMatchObject({ money: 5, items: [{ id: 'rope' }] });
  });

  test('never erases someone else’s entry by way of a reroll', async () => {
    const t = await table();
    await t.do('Strike', adaStrikes, faces(1, 6));
    const again = await t.asPlayer('ada').do('TryAgain', { character: 'ada' }, { attack: [1] });
    expect(await t.asPlayer('ada').refusal('VoidEntries', { entries: [again.seq], reason })).toMatchObject({
      code: 'replaces-anothers-entry',
    });
  });

  test('never takes a ledger roll away, even one that a reroll kept', async () => {
    const player = (await table()).asPlayer('ada');
    await player.do('Strike', adaStrikes, { attack: [1] });
    const again = await player.do('TryAgain', { character: 'ada' }, { attack: [1] });
    expect(await player.refusal('VoidEntries', { entries: [again.seq], reason })).toMatchObject({
      code: 'ledger-has-rolled',
    });
  });
});

describe('a dispute', () => {
  test('is previewed, then ruled with its correction in one entry', async () => {
    const t = await table();
    await t.do('AdjustSheet', { character: 'ada', set: { harm: 12 }, reason });
    const healed = await t.do('AdjustSheet', { character: 'ada', set: { harm: 1 }, reason });
    const later = await t.do('Strike', adaStrikes, faces(1, 1));
    await t.do('AddNote', { text: 'Rain' });
    const dispute = (await t.asPlayer('ada').do('OpenDispute', { entry: healed.seq, reason })).seq;
    const ruling = { dispute, verdict: 'upheld', reason, void: [healed.seq] };
    const { changes, affected } = await t.preview('RuleOnDispute', ruling);
    expect(changes).toContainEqual({ character: 'ada', field: 'harm', from: 1, to: 12 });
    expect(affected).toEqual([{ seq: later.seq, reason: 'It would have been refused. Ada is dead.' }]);
    expect((await t.do('RuleOnDispute', ruling)).summary).toBe(`Dispute ${dispute} is upheld: A slip`);
    expect(await t.sheet('ogre')).toMatchObject({ harm: 2 });
    expect(await t.refusal('CommentOnDispute', { dispute, text: 'But' })).toMatchObject({ code: 'no-open-dispute' });
  });

  test('that is rejected cannot carry a correction', async () => {
    const t = await table();
    const dispute = (await t.do('OpenDispute', { entry: 2, reason })).seq;
    expect(await t.refusal('RuleOnDispute', { dispute, verdict: 'rejected', reason, void: [2] })).toMatchObject({
      code: 'rejected-changes-nothing',
    });
  });
});
