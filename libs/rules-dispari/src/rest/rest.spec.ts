import { codeOf, damage, diceOf, gameOf, gameWith, GIORGIO, npc, tested } from '#testing/dispari';
import { events } from '#testing/table';

const character = 'giorgio';

test('a chase moves a step a round, tires those who run, and ends', async () => {
  const t = await gameOf({ ...GIORGIO, gear: ['lightArmour'] }, npc('thief'));
  await t.do('StartChase', { pursuer: character, quarry: 'thief', distance: 'long', byMuscle: true, riding: 'thief' });
  const run = ['RunChase', { pursuer: { character }, quarry: { character: 'thief' } }] as const;
  for (const [pursuer, distance] of [
    [1, 'long'],
    [2, 'medium'],
    [0, 'long'],
    [0, 'escaped'],
  ]) {
    const entry = await t.do(...run, { pursuer, quarry: 1, 'fatigue:giorgio': 0 });
    expect(events(entry, 'ChaseAdvanced')).toMatchObject([{ distance }]);
    expect(diceOf(entry)).toEqual({ pursuer: 3, quarry: 4, 'fatigue:giorgio': 6 });
  }
  expect(await codeOf(t, ...run)).toBe('no-chase');
});

test.each([
  ['moderate', false, 4],
  ['medium', true, 14],
  ['enormous', false, 16],
])('%s fatigue in plate (armour counting: %s) is %i dice', async (level, withArmour, fatigue) => {
  const t = await gameOf(npc('knight', undefined, {}, { gear: ['veryHeavyArmour'] }));
  expect(diceOf(await t.do('ApplyFatigue', { character: 'knight', level, withArmour }))).toEqual({ fatigue });
});

test('time eases a hack down to 0, and a failure sets off the system’s response', async () => {
  const t = await gameOf(GIORGIO);
  const hacker = { character };
  expect(tested(await t.do('Hack', { hacker, security: 2, intrusion: 'worst', time: 'year' })).difficulty).toBe(0);
  const responses = { serious: { text: 'Black ice', damage: { track: 'madness', amount: 3 } } };
  await t.do('DescribeSystem', { name: 'Vault', security: 4, responses });
  const entry = await t.asPlayer(character).do('Hack', { hacker, system: 'vault', intrusion: 'serious' }, { test: 4 });
  expect([tested(entry).difficulty, damage(entry)]).toEqual([undefined, [[character, 'madness', 3]]]);
});

test.each([
  [2, 'hostile'],
  [4, 'suspicious'],
  [5, 'unmoved'],
  [7, 'persuaded'],
  [8, 'eager'],
])('a result of %i leaves a suspicious NPC of EGO 4 %s', async (test, effect) => {
  const t = await gameWith({ reactions: true, persuasion: true }, GIORGIO, npc('clerk'));
  await t.do('RollReaction', { character: 'clerk', modifier: -2 }, { reaction: 3 });
  const entry = await t.do('Persuade', { speaker: { character, profession: 'cop' }, target: 'clerk' }, { test });
  expect(events(entry, 'PersuasionResolved')).toEqual([{ character: 'clerk', effect }]);
});

test('the later additions are off until a setting turns them on', async () => {
  expect(await codeOf(await gameOf(npc('clerk')), 'RollReaction', { character: 'clerk' })).toBe('rule-switched-off');
});
