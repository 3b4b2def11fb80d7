import { alley } from '#testing/dimensioni';
import { events } from '#testing/table';

const character = 'adrian';
const award = ['AwardExperience', { characters: [character], points: 15 }] as const;
const spend = (points: number) => ['SpendExperience', { character, skill: 'ride', points }] as const;

describe('experience', () => {
  test('a skill of 12 with 9 uses becomes 13 for 4 points', async () => {
    const t = await alley({ adrian: { skills: [{ name: 'ride', value: 12, uses: 9 }] } });
    await t.do(...award);
    expect((await t.refusal(...spend(6))).code).toBe('too-much-on-one');
    expect(events(await t.asPlayer(character).do(...spend(4)), 'TraitRaised')).toMatchObject([{ level: 13 }]);
    expect(await t.sheet(character)).toMatchObject({ skills: [{ value: 13, uses: 0 }], experience: 11 });
  });

  test('the limit of 5 on one skill is for each award', async () => {
    const t = await alley();
    expect((await t.refusal(...spend(1))).code).toBe('not-enough-experience');
    await t.do(...award);
    await t.do(...spend(3));
    expect((await t.refusal(...spend(3))).code).toBe('too-much-on-one');
    await t.do(...award);
    await t.do(...spend(7));
    expect((await t.refusal(...spend(1))).code).toBe('too-much-on-one');
    expect((await t.refusal('AwardExperience', { characters: [character], points: 16 })).code).toBe('large-award');
  });

  test('a characteristic rises at twice its value + 1 uses, which the Narrator marks', async () => {
    const t = await alley();
    const use = { character, characteristic: 'knowledge' };
    await t.do('MarkUse', { ...use, uses: 20 });
    expect((await t.sheet(character)).characteristics.knowledge).toBe(10);
    expect((await t.asPlayer(character).refusal('MarkUse', use)).kind).toBe('forbidden');
    await t.do('MarkUse', { ...use, uses: 2 });
    expect(await t.sheet(character)).toMatchObject({ characteristics: { knowledge: 11 }, uses: { knowledge: 1 } });
  });
});
