import { ada, attributes, forest } from '#testing/symbaroum';
import { events } from '#testing/table';

const character = 'ada';

describe('a new character', () => {
  test('Toughness, the thresholds and Defence come from the attributes and gear', async () => {
    const t = await forest();
    expect(await t.sheet('ada')).toMatchObject({
      toughness: 15,
      painThreshold: 8,
      corruptionThreshold: 5,
      defence: 10,
    });
    expect(await t.sheet('friend')).toMatchObject({ toughness: 10, painThreshold: 4, mov: 1, conditions: [] });
  });

  test.each([
    ['attribute-points', { attributes: attributes({ quick: 11 }) }],
    ['attribute-points', { attributes: attributes({ quick: 9 }) }],
    ['attribute-range', { attributes: attributes({ quick: 16, strong: 4 }) }],
    ['starting-experience', { abilities: [{ name: 'healer', level: 'master' }], burdens: ['debt'] }],
    ['listed-twice', { abilities: [{ name: 'healer' }, { name: 'Healer' }] }],
    ['final-figures', { defence: 15 }],
    ['overloaded', { items: [{ id: 'log', name: 'Log', quantity: 31 }] }],
  ])('%s: %j', async (code, change) => {
    expect((await (await forest()).refusal('CreateCharacter', { ...ada, id: 'new', ...change })).code).toBe(code);
  });

  test('as an option each attribute is 2d6+3, whatever their sum', async () => {
    const dice = Object.fromEntries(Object.keys(attributes()).map((name) => [`attribute:${name}`, [6, 5]]));
    expect((await (await forest()).refusal('RollCharacter', { name: 'Bo' })).code).toBe('attributes-not-rolled');
    const t = await forest({ settings: { rolledAttributes: true }, ada: { attributes: attributes({ quick: 15 }) } });
    await t.do('RollCharacter', { name: 'Bo' }, dice);
    expect(Object.values((await t.sheet('bo')).attributes)).toEqual(Array(8).fill(14));
  });
});

describe('experience', () => {
  test('an ability costs 10, then 20, then 30', async () => {
    const t = await forest({ ada: { experience: 59 } });
    const learn = ['LearnAbility', { character, name: 'Acrobatics' }] as const;
    for (const experience of [49, 29]) {
      await t.asPlayer(character).do(...learn);
      expect((await t.sheet(character)).experience).toBe(experience);
    }
    expect((await t.refusal(...learn)).code).toBe('not-enough-experience');
    await t.do('AwardExperience', { characters: [character], amount: 1 });
    await t.do(...learn);
    expect(await t.sheet(character)).toMatchObject({ experience: 0, abilities: [{ level: 'master' }] });
    expect((await t.refusal(...learn)).code).toBe('already-master');
  });

  test('a burden gives the 5 that a boon costs', async () => {
    const t = await forest();
    await t.do('TakeBurden', { character, name: 'Debt' });
    await t.do('TakeBoon', { character, name: 'Contacts' });
    expect(await t.sheet(character)).toMatchObject({ experience: 0, boons: ['Contacts'], burdens: ['Debt'] });
    expect((await t.refusal('TakeBoon', { character, name: 'Luck' })).code).toBe('not-enough-experience');
  });

  test('a scene gives 1 to those present, and an interlude nothing', async () => {
    const t = await forest();
    await t.do('StartSession', { present: [character] });
    await t.do('StartScene', { interlude: true });
    expect(events(await t.do('EndScene', {}), 'ExperienceAwarded')).toEqual([]);
    expect(events(await t.do('EndScene', {}), 'ExperienceAwarded')).toEqual([{ characters: [character], amount: 1 }]);
  });
});

test('the GM sets a threshold, until it is set to what its attribute gives', async () => {
  const table = await forest();
  const adjusted = async (set: object) => {
    await table.do('AdjustSheet', { character: 'ada', set, reason: 'An artefact' });
    const { painThreshold, corruptionThreshold } = await table.sheet('ada');
    return [painThreshold, corruptionThreshold];
  };
  expect(await adjusted({ painThreshold: 2, corruptionThreshold: 10 })).toEqual([2, 10]);
  const blow = { attacker: { character: 'bandit' }, defender: { character: 'ada' } };
  expect((await table.do('MeleeAttack', blow, { defence: [9], armour: [1] })).summary).toContain('pain threshold');
  expect(await adjusted({ painThreshold: 8 })).toEqual([8, 10]);
  expect(await adjusted({ attributes: { strong: 11, resolute: 12 } })).toEqual([6, 10]);
});
