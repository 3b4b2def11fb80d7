import { attack, bandit, blow, carrying, defend, forest, skirmish } from '#testing/symbaroum';
import { events, type TestTable } from '#testing/table';

const order = async (t: TestTable) => (await t.scene())?.combatants.map(({ character }) => character);
const move = (character: string, movement: string, more = {}) => ['Move', { character, movement, ...more }] as const;
const freeAttacks = (entry: any) => events(entry, 'FreeAttackEarned').map(({ character }) => character);
const miss = ['MeleeAttack', attack, { attack: [19] }] as const;

describe('the order', () => {
  test('Quick, then Vigilant, then a d20; a latecomer fits in', async () => {
    const t = await forest();
    await t.do('CreateCharacter', { ...bandit, id: 'twin' });
    const dice = { 'initiative:bandit': [4], 'initiative:twin': [15] };
    await t.do('StartFight', { combatants: ['friend', 'ada', 'bandit', 'twin'] }, dice);
    await t.do('JoinFight', { character: 'guard' });
    expect(await order(t)).toEqual(['twin', 'bandit', 'ada', 'guard', 'friend']);
  });

  test('anyone may delay, and the order is then fixed', async () => {
    const t = await skirmish();
    expect((await t.refusal('Delay', { character: 'ada', after: 'bandit' })).code).toBe('not-later');
    await t.do('Delay', { character: 'ada', after: 'guard' });
    await t.do('NextTurn', {});
    expect(await order(t)).toEqual(['bandit', 'guard', 'ada', 'friend']);
    expect((await t.refusal('Delay', { character: 'ada', after: 'friend' })).code).toBe('order-is-fixed');
  });
});

describe('actions', () => {
  test('movements and a scene’s reward are told in Italian', async () => {
    const t = (await skirmish()).inItalian();
    expect((await t.do(...move('bandit', 'move', { target: 'ada' }))).summary).toBe('Bandit si muove e raggiunge Ada.');
    expect((await t.do(...move('friend', 'clearLine'))).summary).toBe('Friend trova una linea di tiro libera.');
    expect((await t.do('EndScene', {})).summary).toContain('1 punto di esperienza per Ada e Friend.');
  });

  test('a turn is a movement and a combat action; outside a fight nothing is counted', async () => {
    const t = await skirmish({
      ada: carrying({ id: 'knife', name: 'Knife', weapon: { kind: 'short' }, equipped: false }),
    });
    await t.do(...miss);
    expect((await t.refusal(...miss)).code).toBe('one-combat-action');
    await t.do(...move('ada', 'reload'));
    expect((await t.refusal(...move('ada', 'move'))).code).toBe('no-actions-left');
    await t.do(...move('ada', 'draw', { item: 'knife' }));
    await t.do('NextTurn', {});
    await t.do('MeleeAttack', { ...attack, weapon: 'knife' }, { attack: [19] });
    await t.do('EndFight', {});
    expect(events(await t.do(...miss), 'ActionsSpent')).toEqual([]);
  });

  test('an aimed strike takes the whole turn and provokes', async () => {
    const t = await skirmish();
    expect(freeAttacks(await t.do('MeleeAttack', { ...attack, aim: { part: 'head' } }, { attack: [19] }))).toEqual([
      'bandit',
    ]);
    expect((await t.refusal(...move('ada', 'move'))).code).toBe('no-actions-left');
  });

  test.each([
    ['pass', 1, ['bandit']],
    ['goAround', 2, ['bandit']],
    ['run', 2, ['bandit']],
    ['move', 1, []],
  ])('%s takes %i and provokes %j', async (movement, actions, provoked) => {
    const entry = await (await skirmish()).do(...move('ada', movement, { target: 'bandit' }));
    expect([events(entry, 'ActionsSpent')[0].actions, freeAttacks(entry)]).toEqual([actions, provoked]);
  });

  test('a free attack is made once, and its hit stops a withdrawal even if armour takes it all', async () => {
    const t = await skirmish();
    const free = { ...defend, reaction: 'free' };
    await t.do(...miss);
    expect(freeAttacks(await t.do(...move('ada', 'withdraw')))).toEqual(['bandit']);
    expect((await t.scene())?.note?.en).toBe('Bandit has a free attack on Ada.');
    expect((await t.refusal('RangedAttack', free)).code).toBe('no-free-attack');
    expect(events(await t.do('MeleeAttack', free, { defence: [9], armour: [4] }), 'MovementStopped')).toHaveLength(1);
    expect((await t.refusal('MeleeAttack', free)).code).toBe('no-free-attack');
    await t.do('NextTurn', {});
    await t.do(...move('ada', 'withdraw'));
    await t.do('MeleeAttack', free, { defence: [2] });
    expect(freeAttacks(await t.do(...move('ada', 'withdraw')))).toEqual([]);
  });

  test('the free attack after a fumble may be ranged, and the one from pain is on offer', async () => {
    const t = await skirmish({ bandit: { damage: 10 } });
    await t.do('MeleeAttack', attack, { attack: [20] });
    await t.do('RangedAttack', { ...defend, reaction: 'free' }, { defence: [9], armour: [1] });
    expect(freeAttacks(await t.do('ChoosePain', { character: 'ada', choice: 'freeAttack' }))).toEqual(['bandit']);
  });

  test('flanking gives Advantage and bars withdrawal, until the flank is left', async () => {
    const t = await skirmish();
    const flank = move('friend', 'flankQuickly', { target: 'bandit' });
    expect((await t.refusal(...flank)).code).toBe('flanking-alone');
    await t.do(...move('ada', 'move', { target: 'bandit' }));
    expect(freeAttacks(await t.do(...flank))).toEqual(['bandit']);
    expect(events(await t.do(...miss), 'AttackResolved')[0].successValue).toBe(17);
    expect((await t.refusal(...move('bandit', 'withdraw'))).code).toBe('flanked');
    expect(freeAttacks(await t.do(...move('bandit', 'leaveFlank')))).toEqual(['friend']);
    expect(freeAttacks(await t.do(...move('bandit', 'withdraw')))).toEqual(['ada', 'friend']);
  });

  test('at most three flank', async () => {
    const t = await skirmish();
    await t.do(...move('bandit', 'move', { target: 'ada' }));
    for (const id of ['a', 'b', 'c']) {
      await t.do('CreateCharacter', { ...bandit, id });
      await t.do('JoinFight', { character: id });
      await t.do(...move(id, 'flank', { target: 'ada' }));
    }
    expect((await t.refusal(...move('guard', 'flank', { target: 'ada' }))).code).toBe('too-many-flankers');
  });

  test.each([
    [11, 1],
    [12, 0],
  ])('standing up quickly with a %i leaves %i action', async (face, actionsLeft) => {
    const t = await skirmish();
    await t.do('AdjustSheet', { character: 'ada', set: { prone: true }, reason: 'Tripped' });
    expect((await t.refusal(...move('ada', 'run'))).code).toBe('prone');
    await t.do(...move('ada', 'standQuickly'), { test: [face] });
    expect((await t.scene())?.combatants[1].figures).toEqual({ actionsLeft });
    expect((await t.sheet('ada')).conditions).toEqual([]);
  });

  test('a shot into an ally’s melee hits the ally on 1 or 2, unless the line is clear', async () => {
    const t = await skirmish();
    const shot = blow('friend', 'bandit');
    await t.do(...miss);
    expect((await t.preview('RangedAttack', shot)).odds?.success).toBeCloseTo(0.4, 12);
    const stray = await t.do('RangedAttack', shot, { stray: [2], damage: [4], armour: [1] });
    expect(events(stray, 'DamageTaken')).toMatchObject([{ character: 'ada', amount: 3 }]);
    await t.do('NextTurn', {});
    await t.do(...move('friend', 'clearLine'));
    expect((await t.do('RangedAttack', shot, { attack: [19] })).rolls).toHaveLength(1);
  });

  test('waiting makes the attack a reaction until one’s next turn', async () => {
    const t = await skirmish();
    const timed = ['MeleeAttack', { ...attack, reaction: 'timed' }, { attack: [19] }] as const;
    await t.do(...move('ada', 'wait'));
    await t.do('NextTurn', {});
    await t.do(...timed);
    expect((await t.refusal(...timed)).code).toBe('not-waiting');
    await t.do(...move('ada', 'wait'));
    await t.do('NextTurn', {});
    await t.do(...move('ada', 'reload'));
    expect((await t.refusal(...timed)).code).toBe('not-waiting');
  });

  test('a long weapon strikes free at first contact only', async () => {
    const t = await skirmish({ ada: carrying({ id: 'spear', name: 'Spear', weapon: { kind: 'long' } }) });
    expect(freeAttacks(await t.do(...move('bandit', 'move', { target: 'ada' })))).toEqual(['ada']);
    expect(freeAttacks(await t.do('MeleeAttack', defend, { defence: [2] }))).toEqual([]);
  });

  test('giving an elixir provokes, and surprise is only for the unseen', async () => {
    const t = await skirmish({ ada: carrying({ id: 'elixir', name: 'Elixir' }) });
    await t.do('MeleeAttack', defend, { defence: [2] });
    const given = await t.do('GiveElixir', { character: 'ada', patient: 'friend', item: 'elixir' });
    expect([freeAttacks(given), (await t.sheet('ada')).items.length]).toEqual([['bandit'], 3]);
    await t.do('NextTurn', {});
    expect((await t.refusal('RollSurprise', { character: 'bandit', targets: ['friend'] })).code).toBe('already-seen');
  });
});
