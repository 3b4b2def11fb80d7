import { gameOf, GIORGIO, npc, undo } from '#testing/dispari';
import { duel } from '#testing/duel';
import { GM, Projected, TABLE } from '#testing/projected';
import { events, tableOf, type TestTable } from '#testing/table';

const character = 'giorgio';
const hush = (table: TestTable, type: string, data: object, dice?: object) =>
  table.do(type, data, dice, { secret: true });
const ORDERS = {
  character,
  item: { id: 'orders', name: 'Orders to kill Nico', quantity: 2 },
  opponent: { name: 'A courier', strength: 'strong' },
};

async function night() {
  const table = await gameOf(GIORGIO, npc('thug'), npc('duke'));
  await table.do('StartSession');
  const projected = await Projected.of(table);
  const scene = async (reader = TABLE) => projected.models.scene(await projected.caughtUp(), reader);
  return { table, projected, scene };
}

describe('a secret', () => {
  test('shows on the sheet, as its preview warns, and in neither the recap nor the reports', async () => {
    const { table, projected } = await night();
    expect((await table.preview('DeclareLoot', ORDERS, undefined, { secret: true })).discloses).toMatchObject({
      secret: true,
      sheets: [character],
    });
    const declared = await hush(table, 'DeclareLoot', ORDERS);
    await table.do('AmendEntry', { entry: declared.seq, data: { opponent: { name: 'A spy' } }, reason: 'Unmasked' });
    await hush(table, 'Transfer', { to: [{ character, money: 500 }] });
    await hush(table, 'AdjustSheet', { character, set: { story: 'He will kill Nico' }, reason: 'Bought' });
    await table.do('Transfer', { to: [{ character, money: 7 }] });
    const end = await table.do('EndSession');
    expect(end.explanation.join()).toContain('Left out, since it is secret: Orders to kill Nico');
    const appraisal = await table.do('AppraiseLoot', {}, { 'loot:orders': 3, 'bonus:orders': 1 });
    expect([appraisal.secret, events(appraisal, 'LootAppraised')]).toMatchObject([true, [{ value: 1 }]]);

    const recap = await projected.recap(1, TABLE);
    expect(recap.changes).toMatchObject([{ field: 'luck' }, { field: 'money', from: 0, to: 7 }]);
    const reports = await Promise.all(
      (['rolls', 'loot', 'sheets'] as const).map((name) => projected.report(name, TABLE)),
    );
    expect(JSON.stringify([recap, reports, await table.asPlayer().entry(end.seq)])).not.toMatch(/orders|Nico/i);
    expect(await table.asPlayer().sheet(character)).toMatchObject({ money: 507, story: 'He will kill Nico' });
    expect((await projected.recap(1, GM)).markdown).toContain('+Orders to kill Nico');
    expect(JSON.stringify(await projected.report('sheets', GM))).toContain('items.orders');
  });

  test('that is revealed is told, and its loot is appraised with the rest', async () => {
    const { table, projected } = await night();
    await table.do('RevealEntry', { entry: (await hush(table, 'DeclareLoot', ORDERS)).seq });
    expect((await table.refusal('AppraiseLoot')).code).toBe('no-secret-loot');
    expect(events(await table.do('EndSession'), 'LootAppraised')).toHaveLength(1);
    expect((await projected.recap(1, TABLE)).markdown).toContain('+Orders to kill Nico');
    expect(JSON.stringify(await projected.report('sheets', TABLE))).toContain('items.orders');
  });

  test('healing does not make the recap tell of a condition that never was', async () => {
    const { table, projected } = await night();
    await table.do('ApplyDamage', { character, track: 'stun', amount: 17 });
    await hush(table, 'AdjustSheet', { character, set: { stun: 0 }, reason: 'A charm' });
    await table.do('ApplyDamage', { character, track: 'stun', amount: 8 });
    const { conditions } = await table.sheet(character);
    const told = (await projected.recap(1, TABLE)).changes.find(({ field }) => field === 'conditions');
    expect(told?.to ?? conditions).toEqual(conditions);
  });

  test('text on an entry that is always public is refused', async () => {
    const { table } = await night();
    const envelope = { secret: true, note: 'Nico did it' };
    expect((await table.refusal('EndSession', {}, undefined, envelope)).code).toBe('cannot-be-secret');
    const summed = await table.refusal('EndSession', { summary: 'Nico did it' }, undefined, { secret: true });
    expect(summed.code).toBe('cannot-be-secret');
    expect((await hush(table, 'EndSession', {})).secret).toBe(false);
    const start = await table.refusal('StartSession', { title: 'Nico did it' }, undefined, { secret: true });
    expect(start.code).toBe('cannot-be-secret');
  });

  test('roll spends no dice on the table’s cards, and brings nobody into its fight', async () => {
    const { table, scene } = await night();
    await table.do('CallOnStage', { characters: ['thug'] });
    await table.do('StartScene', { combatants: [character] }, { side: 1 });
    const before = await scene();
    await hush(table, 'RollTest', { character, characteristic: 'men', actionDice: 2 });
    await hush(table, 'JoinScene', { combatants: ['thug', 'duke'] });
    expect(await scene()).toEqual(before);
    await table.do('RollTest', { character, characteristic: 'men', actionDice: 1 });
    expect((await scene()).combatants).toMatchObject([{ figures: { diceSpent: 1 } }]);
    expect((await scene(GM)).combatants[0].figures).toEqual({ diceSpent: 3 });
    await hush(table, 'NextRound', {});
    expect(await scene()).toMatchObject({ round: 2, order: [character] });
  });

  test('ruling still tells the table how its dispute ended', async () => {
    const { table, projected } = await night();
    const poison = await hush(table, 'ApplyDamage', { character, track: 'wounds', amount: 2 });
    const dispute = (await table.asPlayer(character).do('OpenDispute', { entry: poison.seq, reason: 'Why?' })).seq;
    await table.do('RuleOnDispute', { dispute, verdict: 'upheld', reason: 'No poison', void: [poison.seq] });
    const disputes = await projected.models.disputes(await projected.caughtUp(), TABLE);
    expect(disputes).toMatchObject([{ status: 'upheld', ruling: null }]);
    expect(await projected.report('disputes', TABLE)).toMatchObject([{ status: 'upheld', ruling: null }]);
  });
});

describe('the stage', () => {
  test('shows the table the NPCs who join a fight, and clears when it ends', async () => {
    const { table, scene } = await night();
    expect(await scene(GM)).toMatchObject({ onStage: [character, 'thug', 'duke'], unheardOf: ['thug', 'duke'] });
    await table.do('StartScene', { combatants: [character, 'thug'] }, { side: 1 });
    await table.do('AddNpcs', { name: 'Wolf', inScene: true });
    await table.do('AddNpcs', { name: 'Lurker' });
    const fighting = [character, 'thug', 'wolf'];
    expect(await scene()).toMatchObject({ order: fighting, onStage: fighting, unheardOf: [] });

    const end = await table.do('EndScene');
    await table.do('AddNote', { text: 'He fled', characters: ['thug'] });
    expect(await scene(GM)).toMatchObject({ onStage: [character], cast: { length: 5 } });
    const voiding = await undo(table, end);
    expect((await scene(GM)).onStage).toHaveLength(5);
    await table.do('UndoEntry', { entry: voiding.seq });
    expect((await scene(GM)).onStage).toEqual([character]);
  });

  test('of a game without fights clears with the session, and NPCs are called back, sent off and retired', async () => {
    const cast = [{ id: 'ada', kind: 'pc' }, ...['ogre', 'imp'].map((id) => ({ id, kind: 'npc' }))];
    const table = await tableOf(
      { ...duel, scene: undefined },
      { cast: cast.map((each) => ({ ...each, name: each.id, might: 1 })) },
    );
    const projected = await Projected.of(table);
    const onStage = async (reader = GM) => (await projected.models.scene(await projected.caughtUp(), reader)).onStage;
    await table.do('StartSession');
    await table.do('EndSession');
    expect(await onStage()).toEqual(['ada']);
    await table.do('CallOnStage', { characters: ['ogre'] });
    await hush(table, 'CallOnStage', { characters: ['imp'] });
    expect([await onStage(), await onStage(TABLE)]).toEqual([
      ['ada', 'ogre', 'imp'],
      ['ada', 'ogre'],
    ]);
    await table.do('SendOffStage', { characters: ['ogre'] });
    expect(await onStage()).toEqual(['ada', 'imp']);
    expect((await table.refusal('SendOffStage', { characters: ['ada'] })).code).toBe('not-an-npc');
    expect(
      events(await table.do('RetireCharacters', { characters: ['ogre', 'imp'] }), 'CharacterRetired'),
    ).toHaveLength(2);
    expect(await onStage()).toEqual(['ada']);
  });
});
