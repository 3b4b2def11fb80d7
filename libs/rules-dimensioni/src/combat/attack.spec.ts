import { adrian, alley, shoot, slash } from '#testing/dimensioni';
import { events } from '#testing/table';

const damage = (entry: any) => events(entry, 'DamageTaken').map(({ amount }) => amount);

describe('attacks', () => {
  test('damage is the margin and the weapon’s dice, less armour', async () => {
    const t = await alley();
    const hit = await t.do('MeleeAttack', slash('dodge'), { attack: [8], defence: [2], damage: [5] });
    expect(hit.summary).toBe('Adrian hits Thug, 22 against 14. Thug loses 7 Vitality.');
    expect((await t.sheet('thug')).vitality).toBe(13);
    expect(damage(await t.do('MeleeAttack', slash(), { attack: [2], damage: [5] }))).toEqual([]);
    expect(damage(await t.do('MeleeAttack', { ...slash(), useAverage: true }, { attack: [4] }))).toEqual([1]);
  });

  test('a tie misses, or as an option hits for the dice alone', async () => {
    const dice = { attack: [3], defence: [5] };
    const tie = await (await alley()).do('MeleeAttack', slash('dodge'), dice);
    expect(events(tie, 'AttackResolved')).toMatchObject([{ attack: 17, defence: 17, outcome: 'miss' }]);
    const option = await alley({ settings: { tiesHit: true } });
    expect(damage(await option.do('MeleeAttack', slash('dodge'), { ...dice, damage: [7] }))).toEqual([1]);
  });

  test('a head shot past a hostage doubles what the helmet lets through', async () => {
    const t = await alley();
    const data = shoot({ cover: -4, aim: { size: -4, vital: true, armour: 2 } });
    const shot = await t.do('RangedAttack', data, { attack: [9], damage: [6], knockout: [7] });
    expect(damage(shot)).toEqual([18]);
    expect(events(shot, 'TestResolved')).toMatchObject([{ result: 19, difficulty: 20, outcome: 'failure' }]);
    expect(await t.sheet('thug')).toMatchObject({ vitality: 2, penalty: 5, conditions: ['unconscious'] });
  });

  test.each([
    [slash(undefined, { aim: { size: 2 } }), 4, 23],
    [slash(undefined, { aim: { size: -4 }, size: 4 }), 4, 17],
    [slash(undefined, { aim: {} }), 4, 21],
    [slash(undefined, { size: -2, modifier: -1 }), 4, 15],
    [slash(undefined, { mounted: {} }), 5, 19],
    [slash(undefined, { mounted: {}, height: 1 }), 5, 19],
    [slash(undefined, { mounted: {}, targetMounted: {}, height: 1 }), 5, 18],
    [slash(undefined, { mounted: { vehicle: 'drive' } }), 5, 16],
    [slash(undefined, { mounted: {}, underwater: true }), 5, 18],
    [{ ...slash(undefined, { mounted: { moving: true, passenger: true } }), weapon: 'greatsword' }, 5, 21],
    [shoot({ mounted: { moving: true, penalty: -3 } }), 6, 17],
    [shoot({ darkness: -6, cover: -2, height: 1 }), 6, 15],
  ])('%j with a %i is %i', async (data, face, attack) => {
    const entry = await (await alley()).do('target' in data ? 'RangedAttack' : 'MeleeAttack', data, { attack: [face] });
    expect(events(entry, 'AttackResolved')).toMatchObject([{ attack, outcome: attack > 15 ? 'hit' : 'miss' }]);
  });

  test.each([
    [{ cover: -7 }, 'out-of-range'],
    [{ darkness: 1 }, 'out-of-range'],
    [{ height: 3 }, 'out-of-range'],
    [{ aim: { size: -5 } }, 'out-of-range'],
    [{ mounted: { moving: true, penalty: -5 } }, 'out-of-range'],
    [{ mounted: { moving: false, penalty: -1 } }, 'no-moving-penalty'],
    [{ mounted: { vehicle: 'pilot' } }, 'no-such-skill'],
  ])('%j is refused', async (situation, code) => {
    expect(await (await alley()).refusal('RangedAttack', shoot(situation))).toMatchObject({ kind: 'refused', code });
  });

  test('no two-handed weapon on the move', async () => {
    const data = { ...slash(undefined, { mounted: { moving: true } }), weapon: 'greatsword' };
    expect((await (await alley()).refusal('MeleeAttack', data)).code).toBe('two-handed-on-the-move');
  });

  test.each([
    [false, 3],
    [true, 9],
  ])('underwater, a sword of someone aquatic (%s) deals %i', async (aquatic, amount) => {
    const t = await alley({ adrian: { aquatic } });
    const dive = await t.do('MeleeAttack', slash(undefined, { underwater: true }), { attack: [9], damage: [7] });
    expect(damage(dive)).toEqual([amount]);
  });

  test('a hit on another part has the effect that the Narrator sets', async () => {
    const data = slash(undefined, { aim: { size: -4, effect: 'drops the torch' } });
    const entry = await (await alley()).do('MeleeAttack', data, { attack: [5], damage: [1] });
    expect(events(entry, 'SpecialEffectSuffered')).toEqual([{ character: 'thug', effect: 'drops the torch' }]);
  });

  test('a stunning blow costs a third of its damage, and a Strength check at three times it', async () => {
    const t = await alley();
    const data = { ...slash(), intent: 'stun', defender: { character: 'thug', helmet: 2 } };
    const blow = await t.do('MeleeAttack', data, { attack: [5], damage: [5], stun: [8] });
    expect(events(blow, 'TestResolved')).toMatchObject([{ result: 20, difficulty: 21 }]);
    expect(await t.sheet('thug')).toMatchObject({ vitality: 18, conditions: ['unconscious'] });
  });

  test('a grenade goes Strength x 5 metres, once', async () => {
    const grenade = { id: 'grenade', name: 'Grenade', weapon: { skill: 'pistol', damage: '3d6', grenade: true } };
    const t = await alley({ adrian: { items: [...adrian.items, grenade] } });
    const data = { ...shoot(), weapon: 'grenade' };
    expect((await t.refusal('RangedAttack', { ...data, metres: 61 })).code).toBe('too-far');
    await t.do('RangedAttack', { ...data, metres: 60 });
    expect((await t.refusal('RangedAttack', data)).code).toBe('no-such-item');
  });

  test('the table gets its own half of the arithmetic, and no odds against an NPC', async () => {
    const t = await alley();
    const player = t.asPlayer('adrian');
    expect((await t.preview('MeleeAttack', slash())).odds?.success).toBeCloseTo(0.9, 12);
    expect((await player.preview('MeleeAttack', slash())).odds).toBeUndefined();
    const { explanation } = await player.do('MeleeAttack', slash('dodge'), { attack: [10, 10, 10, 10, 9] });
    expect(explanation).toContain('Adrian: sword 14 + 1d10');
    expect(explanation.join()).not.toMatch(/Dodge 12|Armour 6/);
    expect((await player.refusal('MeleeAttack', { ...slash(), difficulty: 3 })).kind).toBe('forbidden');
  });
});
