import { alley, club, round, slash } from '#testing/dimensioni';
import { events } from '#testing/table';

const character = 'adrian';

describe('wounds', () => {
  test.each([
    [10, 0, []],
    [11, 1, []],
    [12, 2, [14]],
    [14, 3, [16]],
    [17, 4, [18]],
    [19, 5, [20]],
    [25, 5, []],
  ])('%i of 20 lost is a penalty of %i and the checks %j', async (amount, penalty, difficulties) => {
    const t = await alley();
    const entry = await t.do('ApplyDamage', { character, track: 'vitality', amount });
    expect(events(entry, 'TestResolved').map(({ difficulty }) => difficulty)).toEqual(difficulties);
    expect(await t.sheet(character)).toMatchObject({ penalty, vitality: Math.max(0, 20 - amount) });
  });

  test('the penalty comes off checks and attacks, but not initiative, Defence or the knock-out check', async () => {
    const t = await alley();
    const hurt = await t.do('ApplyDamage', { character, amount: 12 }, { knockout: [2] });
    expect(events(hurt, 'TestResolved')).toMatchObject([{ result: 14, outcome: 'success' }]);
    expect((await t.do('ApplyDamage', { character, amount: 1 })).rolls).toEqual([]);
    const check = await t.do('RollTest', { character, skill: 'ride', difficulty: 9 }, { test: [1] });
    expect(events(check, 'TestResolved')[0].result).toBe(11);
    expect(events(await t.do('MeleeAttack', slash(), { attack: [1] }), 'AttackResolved')[0].attack).toBe(13);
    expect(events(await t.do('MeleeAttack', club, { attack: [1] }), 'AttackResolved')[0].defence).toBe(15);
    expect(events(await t.do(...round()), 'InitiativeRolled')[0].result).toBe(17);
  });

  test('the unconscious cannot act and have the bare Defence, until the Narrator wakes them', async () => {
    const t = await alley();
    await t.do('ApplyDamage', { character: 'thug', amount: 12 }, { knockout: [1] });
    expect((await t.refusal('MeleeAttack', club)).code).toBe('cannot-act');
    expect(events(await t.do('MeleeAttack', slash('dodge'), { attack: [1] }), 'AttackResolved')[0].defence).toBe(15);
    await t.do('Heal', { character: 'thug', amount: 50 });
    expect(await t.sheet('thug')).toMatchObject({ vitality: 20, conditions: ['unconscious'] });
    await t.do('WakeUp', { character: 'thug' });
    expect((await t.sheet('thug')).conditions).toEqual([]);
  });

  test('the Narrator confirms the death of someone down, and voiding an earlier blow undoes it', async () => {
    const t = await alley();
    const first = await t.do('ApplyDamage', { character, amount: 10 });
    expect((await t.refusal('ConfirmDeath', { character })).code).toBe('not-down');
    await t.do('ApplyDamage', { character, amount: 3 }, { knockout: [1] });
    await t.do('ApplyDamage', { character, amount: 7 });
    await t.do('ConfirmDeath', { character });
    expect((await t.sheet(character)).conditions).toEqual(['dead']);
    expect((await t.refusal('Heal', { character, amount: 1 })).code).toBe('dead');
    await t.do('VoidEntries', { entries: [first.seq], reason: 'It missed' });
    expect(await t.sheet(character)).toMatchObject({ vitality: 10, conditions: [] });
  });

  test('adjusting Vitality moves the conditions', async () => {
    const t = await alley();
    await t.do('AdjustSheet', { character, set: { vitality: 0 }, reason: 'Poison' });
    expect((await t.sheet(character)).conditions).toEqual(['down']);
  });
});
