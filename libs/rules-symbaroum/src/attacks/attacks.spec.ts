import { attack, blow, carrying, defend, forest } from '#testing/symbaroum';
import { events } from '#testing/table';

const outcomeOf = (entry: any) => ({
  ...events(entry, 'AttackResolved')[0],
  damage: events(entry, 'DamageTaken')[0]?.amount,
});

describe('attacks', () => {
  test.each([
    [attack, { attack: [15], damage: [7] }, { successValue: 15, damage: 5, pain: false, freeAttack: null }],
    [attack, { attack: [1], damage: [5], critical: [3] }, { damage: 6, pain: true, freeAttack: null }],
    [attack, { attack: [1], damage: [8], critical: [4] }, { damage: 10, pain: false }],
    [attack, { attack: [20] }, { outcome: 'miss', freeAttack: 'bandit' }],
    [attack, { attack: [2], damage: [2] }, { outcome: 'hit', damage: undefined }],
    [
      { ...attack, advantage: true },
      { attack: [17], damage: [1], advantage: [4] },
      { successValue: 17, damage: 3 },
    ],
    [
      { ...attack, surprise: true },
      { attack: [19], damage: [7], advantage: [3] },
      { successValue: 19, damage: 8 },
    ],
    [
      { ...attack, aim: { part: 'hand', unarmoured: true } },
      { attack: [10], damage: [3] },
      { successValue: 10, damage: 3 },
    ],
    [defend, { defence: [9], armour: [1] }, { successValue: 8, outcome: 'hit', damage: 3 }],
    [defend, { defence: [8] }, { outcome: 'miss', freeAttack: null }],
    [defend, { defence: [1] }, { outcome: 'miss', freeAttack: 'ada' }],
    [defend, { defence: [20], armour: [2] }, { damage: 5, freeAttack: null }],
    [
      { ...defend, surprise: true },
      { defence: [2], armour: [3] },
      { successValue: 1, damage: 3 },
    ],
    [blow('friend', 'ada'), { attack: [10], damage: [4], armour: [1] }, { successValue: 10, damage: 3 }],
    [blow('guard', 'bandit', { outcome: 'hit' }), {}, { damage: 2 }],
  ])('%j with %j', async (data, dice, expected) => {
    const entry = await (await forest()).do('MeleeAttack', data, dice, { rollMissing: false });
    expect(outcomeOf(entry)).toMatchObject(expected);
  });

  test('between two NPCs the GM decides', async () => {
    expect((await (await forest()).refusal('MeleeAttack', blow('guard', 'bandit'))).code).toBe('npcs-never-roll');
  });

  test('an NPC’s dice are half their maximum', async () => {
    const items = [
      { id: 'axe', name: 'Axe', weapon: { kind: 'heavy', qualities: ['deep impact', 'precise'] } },
      { id: 'mail', name: 'Mail', armour: 'medium' },
    ];
    const t = await forest({ bandit: { defence: undefined, damage: undefined, armour: undefined, items } });
    const chop = await t.do('MeleeAttack', { ...defend, weapon: 'axe' }, { defence: [19], armour: [1] });
    expect(outcomeOf(chop)).toMatchObject({ successValue: 7, damage: 5 });
    const cut = await t.do('MeleeAttack', attack, { attack: [2], damage: [8] });
    expect(outcomeOf(cut)).toMatchObject({ successValue: 15, damage: 5 });
  });

  test('a heavy weapon in one hand is a d8 with no good qualities', async () => {
    const axe = { id: 'axe', name: 'Axe', weapon: { die: 10, kind: 'heavy', qualities: ['precise', 'deepImpact'] } };
    const t = await forest({ ada: carrying(axe) });
    const swing = (oneHanded: boolean) =>
      t.do('MeleeAttack', { ...attack, weapon: 'axe', oneHanded }, { attack: [5], damage: [3] });
    const [two, one] = [await swing(false), await swing(true)];
    expect([two.rolls[1].sides, outcomeOf(two)]).toMatchObject([10, { successValue: 16, damage: 2 }]);
    expect([one.rolls[1].sides, outcomeOf(one)]).toMatchObject([8, { successValue: 15, damage: 1 }]);
  });

  test('pain lets the player lay the victim prone, which gives Advantage', async () => {
    const t = await forest();
    const choice = ['ChoosePain', { character: 'ada', choice: 'prone' }] as const;
    await t.do('MeleeAttack', attack, { attack: [2], damage: [8] });
    expect((await t.asPlayer('friend').refusal(...choice)).kind).toBe('forbidden');
    await t.asPlayer('ada').do(...choice);
    expect((await t.sheet('bandit')).conditions).toEqual(['prone']);
    expect((await t.refusal(...choice)).code).toBe('no-pain');
    expect(outcomeOf(await t.do('MeleeAttack', attack, { attack: [19] })).successValue).toBe(17);
  });

  test('surprise is Discreet against Vigilant, rolled by the player character on either side', async () => {
    const t = await forest();
    const ambush = async (character: string, target: string, face: number) => {
      const entry = await t.do('RollSurprise', { character, targets: [target] }, { test: [face] });
      return [events(entry, 'TestResolved')[0].successValue, events(entry, 'SurpriseResolved')[0].surprised];
    };
    expect(await ambush('ada', 'bandit', 10)).toEqual([10, true]);
    expect(await ambush('bandit', 'ada', 7)).toEqual([7, false]);
  });

  test('a ranged surprise brings Advantage but leaves Defence as it is', async () => {
    const shot = await (await forest()).do('RangedAttack', { ...attack, surprise: true }, { attack: [19] });
    expect(outcomeOf(shot).successValue).toBe(17);
  });

  test('the odds are the attacker’s, and the table sees nothing of an NPC’s sheet', async () => {
    const t = await forest();
    const player = t.asPlayer('ada');
    expect((await t.preview('MeleeAttack', defend)).odds).toEqual({ success: 0.6, tie: 0, failure: 0.4 });
    expect((await player.preview('MeleeAttack', attack)).odds).toBeUndefined();
    const { explanation } = await player.do('MeleeAttack', attack, { attack: [2], damage: [8] });
    expect(explanation).toContain('Ada: Accurate 13');
    expect(explanation.join()).not.toMatch(/Defence 8|Armour stops/);
    expect((await player.refusal('MeleeAttack', defend)).kind).toBe('forbidden');
  });
});
