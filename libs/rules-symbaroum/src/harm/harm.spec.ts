import { attack, carrying, forest } from '#testing/symbaroum';
import { events } from '#testing/table';

const character = 'ada';
const damage = (amount: number, who = character) => ['ApplyDamage', { character: who, amount }] as const;
const deathTest = (face: number, recovery?: number[]) =>
  ['RollDeathTest', { character }, { death: [face], recovery }] as const;

describe('dying', () => {
  test.each([[[12, 5, 19, 11]], [[10, 20]]])(
    'death tests of %j kill on the last, unless the blow is voided',
    async (faces) => {
      const t = await forest();
      const blow = await t.do(...damage(40));
      for (const face of faces) {
        expect(await t.sheet(character)).toMatchObject({ toughness: 0, conditions: ['dying'] });
        await t.do(...deathTest(face));
      }
      expect((await t.sheet(character)).conditions).toEqual(['dead']);
      expect((await t.refusal(...deathTest(1))).code).toBe('not-dying');
      await t.do('VoidEntries', { entries: [blow.seq], reason: 'It missed' });
      expect(await t.sheet(character)).toMatchObject({ toughness: 15, deathFailures: 0, conditions: [] });
    },
  );

  test('a 1 wakes her with 1d4, and clears the failures', async () => {
    const t = await forest();
    await t.do(...damage(15));
    expect((await t.refusal('MeleeAttack', attack)).code).toBe('cannot-act');
    await t.do(...deathTest(12));
    await t.do(...deathTest(1, [3]));
    expect(await t.sheet(character)).toMatchObject({ toughness: 3, deathFailures: 0, conditions: [] });
  });

  test('an NPC dies at 0, and lives when the first blow is voided', async () => {
    const t = await forest();
    const first = await t.do(...damage(4, 'bandit'));
    await t.do(...damage(8, 'bandit'));
    expect((await t.sheet('bandit')).conditions).toEqual(['dead']);
    await t.do('VoidEntries', { entries: [first.seq], reason: 'It missed' });
    expect(await t.sheet('bandit')).toMatchObject({ toughness: 2, conditions: [] });
  });

  test('adjusting the sheet moves the conditions', async () => {
    const t = await forest();
    await t.do('AdjustSheet', { character, set: { toughness: 0, defence: 12 }, reason: 'Poison' });
    expect(await t.sheet(character)).toMatchObject({ defence: 12, defenceBonus: 2, conditions: ['dying'] });
  });
});

describe('healing', () => {
  const aid = (herbs?: string) => ['GiveFirstAid', { character, patient: 'friend', herbs }] as const;
  const healer = (level?: string) =>
    forest({
      ada: {
        ...carrying({ id: 'herbs', name: 'Herbs' }),
        abilities: level ? [{ name: 'Healer', level }] : [],
        burdens: ['a', 'b'],
      },
    });

  test.each([
    ['novice', undefined, 10, 4],
    ['adept', undefined, 10, 6],
    ['master', 'herbs', 10, 10],
    ['adept', 'herbs', 11, undefined],
    ['master', undefined, 11, 4],
    ['master', 'herbs', 11, 6],
  ])('a %s with %s and a %i heals with a d%s', async (level, herbs, face, sides) => {
    const entry = await (await healer(level)).do(...aid(herbs), { test: [face] });
    expect(entry.rolls[1]?.sides).toBe(sides);
  });

  test('an Italian remedy is known by its adjective, and a herbalist’s book is none', async () => {
    const t = await forest({
      ada: carrying({ id: 'cure', name: 'Cura erboristica' }, { id: 'book', name: 'Libro da erborista' }),
    });
    await t.do(...damage(3, 'friend'));
    expect((await t.refusal(...aid('book'))).code).toBe('not-a-remedy');
    await t.do(...aid('cure'));
  });

  test('herbs alone heal 1, first aid works once a day, and a day heals 1', async () => {
    const t = await healer();
    await t.do(...damage(10, 'friend'));
    expect((await t.refusal(...aid())).code).toBe('no-means-of-healing');
    await t.do(...aid('herbs'));
    expect(await t.sheet('friend')).toMatchObject({ toughness: 1, conditions: [] });
    expect((await t.refusal(...aid('sword'))).code).toBe('treated-today');
    await t.do('AdvanceTime', { days: 2, hours: 12 });
    await t.do('AdvanceTime', { hours: 12 });
    expect((await t.sheet('friend')).toughness).toBe(4);
  });

  test.each([
    [{}, { test: [12], armour: [2] }, [8]],
    [{}, { test: [11], armour: [2] }, [5]],
    [{ softLanding: true }, { test: [11], armour: [2] }, []],
  ])('a fall of 10 metres with %j and %j deals %j', async (more, dice, amounts) => {
    const entry = await (await forest()).do('Fall', { character, metres: 10, ...more }, dice);
    expect(events(entry, 'DamageTaken').map(({ amount }) => amount)).toEqual(amounts);
  });
});

describe('corruption', () => {
  const mystic = () => forest({ ada: { abilities: [{ name: 'Lay on hands', kind: 'power' }] } });
  const power = { character, ability: 'lay on hands' };

  test('a power gives 1d4 temporary; the threshold adds 1d4 permanent; the scene’s end clears the first', async () => {
    const t = await mystic();
    await t.do('UseAbility', power, { temporary: [4] });
    await t.do('UseAbility', power, { temporary: [1], corruption: [2] });
    expect((await t.do('UseAbility', power, { temporary: [1] })).rolls).toHaveLength(1);
    await t.do('EndScene', {});
    expect((await t.sheet(character)).corruption).toEqual({ temporary: 0, permanent: 2 });
    await t.do('GainCorruption', { character, temporary: 3 }, { corruption: [1] });
    expect((await t.sheet(character)).corruption).toEqual({ temporary: 3, permanent: 3 });
  });

  test('at Resolute she is an abomination for good, unless the corruption is voided', async () => {
    const t = await mystic();
    const first = await t.do('GainCorruption', { character, temporary: 4 });
    await t.do('UseAbility', power, { temporary: [3], corruption: [3] });
    await t.do('EndScene', {});
    expect((await t.sheet(character)).conditions).toEqual(['abomination']);
    expect((await t.refusal('UseAbility', power)).code).toBe('cannot-act');
    await t.do('VoidEntries', { entries: [first.seq], reason: 'Wrong character' });
    expect(await t.sheet(character)).toMatchObject({ corruption: { temporary: 0, permanent: 3 }, conditions: [] });
  });

  test('a healing power is first aid', async () => {
    const t = await mystic();
    const cure = { ...power, test: { attribute: 'resolute' }, heals: { patient: 'friend', dice: '1d6' } };
    await t.do(...damage(8, 'friend'));
    await t.do('UseAbility', cure, { test: [10], healing: [5], temporary: [1] });
    expect((await t.sheet('friend')).toughness).toBe(7);
    expect((await t.refusal('UseAbility', cure)).code).toBe('treated-today');
  });
});
