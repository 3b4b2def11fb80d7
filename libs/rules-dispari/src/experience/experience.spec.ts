import {
  adjust,
  attacked,
  codeOf,
  damage,
  diceOf,
  gameOf,
  GIORGIO,
  hurt,
  npc,
  pc,
  tested,
  undo,
} from '#testing/dispari';
import { events } from '#testing/table';

const character = 'giorgio';
const bluff = { character, characteristic: 'ego', profession: 'swindler', difficulty: 2 };
const luck = (use, who = character) => ['SpendLuck', { character: who, use }] as const;

test('learning points add a die for each three, legendary dice count, and a void cancels the rise', async () => {
  const t = await gameOf(GIORGIO);
  await adjust(t, character, { professions: [{ name: 'swindler', level: 9, learning: 7 }] });
  await t.do('StartSession');
  await t.do('RollTest', bluff, { test: 1 });
  const end = await t.do('EndSession', {}, { 'experience:giorgio:swindler': 7 });
  expect(diceOf(end)).toEqual({ 'experience:giorgio:swindler': 9 });
  expect(await t.sheet(character)).toMatchObject({ luck: 1, professions: [{ level: 10, learning: 0 }] });
  await undo(t, end);
  await t.do('StartSession');
  await t.do('EndSession');
  expect(await t.sheet(character)).toMatchObject({ luck: 2, professions: [{ level: 9, learning: 7 }] });
});

test('a tie teaches nothing, a won defence does, and luck goes to the living who were there', async () => {
  const t = await gameOf(GIORGIO, pc('absent'), pc('fallen'), npc('thug'));
  await t.do('StartSession', { present: [character, 'fallen'] });
  await t.do('RollTest', bluff, { test: 2 });
  await t.do(
    'MeleeAttack',
    { attacker: { character: 'thug' }, defender: { character, profession: 'cop' } },
    { attack: 0, defence: 1 },
  );
  await hurt(t, 'fallen', 'wounds', 20);
  const end = await t.do('EndSession', {}, { 'experience:giorgio:cop': 3 });
  expect(events(end, 'LearningGained')).toEqual([{ character, profession: 'cop' }]);
  expect(events(end, 'LuckGained')).toEqual([{ character }]);
});

test('luck buys the highest result', async () => {
  const t = await gameOf(GIORGIO);
  const entry = await t.do('RollTest', { ...bluff, spendLuck: true });
  expect([entry.rolls, tested(entry).result]).toEqual([[], 7]);
  expect(await codeOf(t, 'RollTest', { ...bluff, spendLuck: true })).toBe('not-enough-luck');
});

test('a reroll answers only a failure, and each one is paid for', async () => {
  const t = await gameOf(GIORGIO);
  await adjust(t, character, { luck: 3 });
  await t.do('RollTest', bluff, { test: 0 });
  expect(await codeOf(t, ...luck('forceReroll'))).toBe('no-dice-to-reroll');
  await t.do(...luck('reroll'), { test: 1 });
  await t.do(...luck('reroll'), { test: 2 });
  expect(await codeOf(t, ...luck('reroll'))).toBe('no-failed-test');
  expect((await t.sheet(character)).luck).toBe(1);
});

test('a defender makes the GM roll again, but never another player', async () => {
  const t = await gameOf(GIORGIO, pc('ada'), npc('thug'));
  const punch = (by) =>
    t.do('MeleeAttack', { attacker: { character: by }, defender: { character } }, { attack: 3, defence: 1 });
  await punch('ada');
  expect(await codeOf(t, ...luck('forceReroll'))).toBe('no-dice-to-reroll');
  await punch('thug');
  expect(attacked(await t.do(...luck('forceReroll'), { attack: 0 })).outcome).toBe('miss');
  expect((await t.sheet(character)).stun).toBe(4);
});

test('a helper rerolls their own dice', async () => {
  const t = await gameOf(GIORGIO, pc('ada'));
  await t.do('RollTest', { ...bluff, helpers: [{ character: 'ada' }] }, { test: 1, 'helper:ada': 0 });
  expect(tested(await t.do(...luck('reroll', 'ada'), { 'helper:ada': 4 }))).toMatchObject({
    result: 4,
    outcome: 'success',
  });
});

test.each([
  ['wounds', 24],
  ['madness', 19],
])('luck stops %s at %i', async (track, most) => {
  const t = await gameOf(GIORGIO);
  await hurt(t, character, track, 10);
  expect(await codeOf(t, ...luck('survive'))).toBe('nothing-to-survive');
  await hurt(t, character, track, 40);
  expect(damage(await t.asPlayer(character).do(...luck('survive')))).toEqual([[character, track, most - 10]]);
  expect((await t.sheet(character))[track]).toBe(most);
});

test('ten credits raise each characteristic once', async () => {
  const t = await gameOf(GIORGIO);
  const raise = ['RaiseCharacteristic', { character, characteristic: 'cor' }] as const;
  expect(await codeOf(t, ...raise)).toBe('not-enough-luck');
  await adjust(t, character, { luck: 20 });
  await t.do(...raise);
  expect(await t.sheet(character)).toMatchObject({ luck: 10, characteristics: { cor: 6 } });
  expect(await codeOf(t, ...raise)).toBe('raised-before');
});

test.each([
  ['guide', 0, 30, 1],
  ['guide', 1, 7, 1],
  ['COP', 0, 240, 5],
  ['cop', 1, 210, 5],
])('training in %s with %i luck takes %i days', async (profession, luck, days, level) => {
  const entry = await (await gameOf(GIORGIO)).do('Train', { character, profession, luck });
  expect([events(entry, 'TrainingCompleted')[0].days, events(entry, 'ProfessionAdvanced')[0].level]).toEqual([
    days,
    level,
  ]);
});

test('a session’s end announces the luck of a whole party', async () => {
  const names = [...'abcdefg'];
  const t = await gameOf(...names.map((name) => pc(name)));
  await t.do('StartSession', {});
  const { summary } = await t.do('EndSession', {});
  expect(summary).toBe(['Session 1 ends.', ...names.map((name) => `${name} gains 1 luck.`)].join(' '));
});
