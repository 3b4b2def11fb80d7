import { adrian, alley, club, round, skills } from '#testing/dimensioni';
import { events } from '#testing/table';

describe('characters', () => {
  test('Movement and Shock come from the characteristics', async () => {
    const t = await alley();
    expect(await t.sheet('adrian')).toMatchObject({ movement: 13, shock: 11, maxVitality: 20, conditions: [] });
  });

  test.each([
    ['off-the-scale', { characteristics: { ...adrian.characteristics, will: 21 } }],
    ['off-the-scale', { skills: skills({ sword: 2 }) }],
    ['listed-twice', { skills: skills({ sword: 5, Sword: 6 }) }],
    ['out-of-range', { items: [{ id: 'maul', name: 'Maul', weapon: { skill: 'sword', damage: '1d8', delay: -5 } }] }],
  ])('%s: %j', async (code, change) => {
    const t = await alley();
    expect(await t.refusal('CreateCharacter', { ...adrian, id: 'new', ...change })).toMatchObject({ code });
  });

  test('plate takes 8 off Dexterity checks and 4 off Defence, Initiative, Movement and agility skills', async () => {
    const plate = { id: 'plate', name: 'Plate', armour: 12, penalties: { dexterity: -8, agility: -4 } };
    const t = await alley({
      adrian: {
        items: [plate, { id: 'vest', name: 'Vest', armour: 3 }],
        skills: [{ name: 'climb', value: 10, agility: true }, ...skills({ dodge: 10, lore: 10 })],
      },
    });
    const check = async (what: object) =>
      events(await t.do('RollTest', { character: 'adrian', difficulty: 9, ...what }, { test: [1] }), 'TestResolved')[0];
    expect((await check({ characteristic: 'dexterity' })).result).toBe(7);
    for (const [skill, result] of Object.entries({ climb: 7, dodge: 7, lore: 11 }))
      expect(await check({ skill })).toMatchObject({ result });
    expect(events(await t.do('MeleeAttack', club, { attack: [1] }), 'AttackResolved')[0].defence).toBe(11);
    expect(events(await t.do(...round(5, 1)), 'InitiativeRolled')[0]).toMatchObject({ result: 13 });
    expect(await t.sheet('adrian')).toMatchObject({ movement: 9, armour: 12 });
    await t.do('UnequipItem', { character: 'adrian', item: 'plate' });
    expect(await t.sheet('adrian')).toMatchObject({ movement: 13, armour: 3, bareDefence: 15 });
  });

  test('a player creates a player character, and no NPC', async () => {
    const player = (await alley()).asPlayer('adrian');
    expect((await player.do('CreateCharacter', { ...adrian, id: 'constructor' })).secret).toBe(false);
    expect((await player.refusal('CreateCharacter', { ...adrian, id: 'spy', kind: 'npc' })).kind).toBe('forbidden');
  });
});
