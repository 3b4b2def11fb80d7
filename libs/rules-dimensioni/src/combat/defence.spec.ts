import { alley, club, round, shoot, skills, slash } from '#testing/dimensioni';
import { events, type TestTable } from '#testing/table';

async function defenceOf(t: TestTable, data: object, defence?: number) {
  const dice = { attack: [1], defence: defence && [defence] };
  const entry = await t.do('target' in data ? 'RangedAttack' : 'MeleeAttack', data, dice);
  return events(entry, 'AttackResolved')[0].defence;
}

describe('defences', () => {
  test('each parry in a round is 2 worse than the one before', async () => {
    const t = await alley();
    await t.do(...round());
    for (const total of [22, 20, 18]) expect(await defenceOf(t, slash('parry'), 9)).toBe(total);
    await t.do(...round());
    expect(await defenceOf(t, slash('parry'), 9)).toBe(22);
  });

  test('darkness, water and the saddle hinder a rolled defence, but not the bare one', async () => {
    const t = await alley();
    expect(await defenceOf(t, slash('dodge', { darkness: -3 }), 9)).toBe(18);
    expect(await defenceOf(t, slash('dodge', { underwater: true }), 9)).toBe(17);
    expect(await defenceOf(t, slash('dodge', { targetMounted: {} }), 9)).toBe(16);
    expect(await defenceOf(t, slash('none', { darkness: -3, underwater: true }))).toBe(15);
    expect(await defenceOf(t, { ...slash(), difficulty: 22 })).toBe(22);
  });

  test('a full dodge is rolled once for the round', async () => {
    const t = await alley({ thug: { skills: skills({ dodge: 15 }), items: [] } });
    const first = await t.do('MeleeAttack', slash('fullDodge'), { attack: [4], defence: [2] });
    expect(events(first, 'AttackResolved')).toMatchObject([{ attack: 18, defence: 19, outcome: 'miss' }]);
    const second = await t.do('MeleeAttack', slash('fullDodge'), { attack: [7], damage: [3] });
    expect(events(second, 'DamageTaken')).toMatchObject([{ amount: 5 }]);
    expect(await defenceOf(t, slash())).toBe(19);
  });

  test('without the skill a full dodge is Defence + 4, and there is no dodge or parry', async () => {
    const t = await alley({ thug: { skills: [] } });
    for (const defence of ['dodge', 'parry'])
      expect((await t.refusal('MeleeAttack', slash(defence))).code).toBe('no-such-skill');
    expect(await defenceOf(t, slash('fullDodge'), 2)).toBe(21);
  });

  test('a full dodge gives up the attack, and costs 3 on the next round’s actions but not its defences', async () => {
    const t = await alley();
    const attack = async () => events(await t.do('MeleeAttack', club, { attack: [1] }), 'AttackResolved')[0].attack;
    await t.do(...round());
    await defenceOf(t, slash('fullDodge'), 9);
    expect((await t.refusal('MeleeAttack', club)).code).toBe('gave-up-attack');
    await t.do(...round());
    expect([await attack(), await defenceOf(t, slash('dodge'), 9)]).toEqual([8, 21]);
    await t.do(...round());
    expect(await attack()).toBe(11);
  });

  test('only a full dodge by the winner of the initiative helps against a fast projectile', async () => {
    const t = await alley();
    const bullet = (defence: string) => ({ ...shoot({ cover: -6 }), fast: true, defence });
    await t.do(...round(5, 4));
    expect([await defenceOf(t, bullet('dodge')), await defenceOf(t, bullet('fullDodge'))]).toEqual([15, 15]);
    await t.do(...round(4, 5));
    expect(await defenceOf(t, bullet('fullDodge'), 9)).toBe(23);
  });

  test('a hit declared for it disarms, unless the holder ties the Strength check', async () => {
    const t = await alley();
    const attempt = (pull: number) =>
      t.do('MeleeAttack', { ...slash(), intent: 'disarm' }, { attack: [9], disarm: [pull], grip: [5] });
    expect(events(await attempt(5), 'Disarmed')).toEqual([]);
    expect(events(await attempt(6), 'Disarmed')).toEqual([{ character: 'thug', by: 'adrian', item: 'club' }]);
    expect((await t.sheet('thug')).vitality).toBe(20);
    expect((await t.refusal('MeleeAttack', club)).code).toBe('not-equipped');
  });

  test('a parry with Wrestling seizes the weapon', async () => {
    const dice = { attack: [1], defence: [9], disarm: [9], grip: [1] };
    const entry = await (await alley()).do('MeleeAttack', slash('wrestling'), dice);
    expect(events(entry, 'Disarmed')).toEqual([{ character: 'adrian', by: 'thug', item: 'sword' }]);
  });

  test('a player cannot give up another’s attack for a full dodge, nor set a special effect', async () => {
    const t = await alley();
    const player = t.asPlayer('adrian');
    expect((await player.refusal('MeleeAttack', slash('fullDodge'))).kind).toBe('forbidden');
    expect((await player.refusal('RangedAttack', { ...shoot(), defence: 'fullDodge' })).kind).toBe('forbidden');
    expect((await player.refusal('RangedAttack', shoot({ aim: { effect: 'He faints' } }))).kind).toBe('forbidden');
    await defenceOf(t, slash('fullDodge'), 9);
    expect(await defenceOf(player, slash('fullDodge'))).toBe(23);
  });

  test('the rules find their skills under the Italian names too', async () => {
    const plate = { id: 'plate', name: 'Plate', armour: 10, penalties: { agility: -4 } };
    const t = await alley({ thug: { skills: skills({ Parare: 13, schivare: 16, Nuotare: 8 }), items: [plate] } });
    expect(await defenceOf(t, slash('parry'), 9)).toBe(22);
    expect(await defenceOf(t, slash('parry', { underwater: true }), 9)).toBe(15);
    expect(await defenceOf(t, slash('dodge'), 9)).toBe(21);
    expect(await defenceOf(t, slash('fullDodge'), 9)).toBe(23);
  });

  test('last round’s full dodge hinders wrenching a weapon away, but not holding on to one', async () => {
    const t = await alley();
    await t.do('MeleeAttack', slash('fullDodge'), { attack: [1], defence: [9] });
    await t.do(...round());
    const strengths = async (blow: object) => {
      const entry = await t.do('MeleeAttack', { ...blow, intent: 'disarm' }, { attack: [9], disarm: [1], grip: [5] });
      return events(entry, 'TestResolved').map(({ result }) => result);
    };
    expect([await strengths(club), await strengths(slash())]).toEqual([
      [10, 17],
      [13, 17],
    ]);
  });
});
