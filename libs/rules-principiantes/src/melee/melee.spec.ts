import { blow, faces, playground } from '#testing/principiantes';
import { events, type TestTable } from '#testing/table';

let t: TestTable;
beforeEach(async () => {
  t = await playground();
});

async function exchange(data, dice) {
  const entry = await t.do('MeleeAttack', data, faces(dice));
  const dealt = events(entry, 'DamageTaken').reduce((sum, { amount }) => sum + amount, 0);
  return { ...events(entry, 'AttackResolved')[0], dealt, seq: entry.seq };
}
const pepito = (dice, strike?) => exchange(blow('pepito', 'juanito', { strike }), dice);
const juanito = (dice) => exchange(blow('juanito', 'pepito'), dice);

test.each([
  [2, { attack: 1 }, { outcome: 'dodge', next: 'juanito', dealt: 0 }],
  [2, { attack: 5, reaction: 3 }, { outcome: 'dodge', next: 'juanito', dealt: 0 }],
  [3, { attack: 6, reaction: 2, damage: 3, resist: 2 }, { outcome: 'hit', next: 'pepito', dealt: 3, critical: false }],
  [4, { attack: 4, reaction: 1, damage: 2, resist: 1 }, { outcome: 'hit', dealt: 4 }],
  [5, { attack: 8, reaction: 4 }, { outcome: 'block', next: 'juanito', dealt: 1 }],
])('example %i: %j', async (_, dice, expected) => {
  expect(await pepito(dice)).toMatchObject(expected);
});

test('example 6: a counter costs the next reaction 1, and only that one', async () => {
  expect(await pepito({ attack: 2, reaction: 4 })).toMatchObject({ outcome: 'counter', next: 'juanito' });
  expect(await juanito({ attack: 5, reaction: 3, damage: 4, resist: 1 })).toMatchObject({ outcome: 'hit', dealt: 2 });
  expect((await t.sheet('pepito')).woundPoints).toBe(11);
  expect(await juanito({ attack: 5, reaction: 3 })).toMatchObject({ outcome: 'dodge' });
});

test('example 7: a critical to the stomach cancels one swap, though a block still deals its point', async () => {
  expect(await pepito({ attack: 10, damage: 4, resist: 2 }, 'stomach')).toMatchObject({ critical: true, dealt: 4 });
  expect(await pepito({ attack: 8, reaction: 4 })).toMatchObject({ next: 'pepito', dealt: 1 });
  expect(await pepito({ attack: 1 })).toMatchObject({ next: 'juanito' });
});

test.each([
  ['ears', { attack: 9, damage: 2, resist: 2 }, 2, 0, 0],
  ['ears', { attack: 9, damage: 3, resist: 2 }, 3, 1, 0],
  ['stomach', { attack: 8, reaction: 1, damage: 4, resist: 2 }, 5, 0, 0],
  ['lowBlow', { attack: 4, reaction: 2, damage: 4, resist: 4 }, 2, 1, 1],
  ['lowBlow', { attack: 3, reaction: 1, damage: 4, resist: 4 }, 2, 0, 0],
  ['neck', { attack: 5, reaction: 1, damage: 1, resist: 4 }, 0, 0, 1],
  ['neck', { attack: 9, damage: 3, resist: 4 }, 1, 0, 1],
  ['neck', { attack: 5, reaction: 2, damage: 4, resist: 4 }, 2, 0, 0],
])('example 8 and the other strikes: %s with %j', async (strike, dice, dealt, lostTurns, nextRollPenalty) => {
  expect(await pepito(dice, strike)).toMatchObject({ dealt, next: 'pepito' });
  expect(await t.sheet('juanito')).toMatchObject({ lostTurns, nextRollPenalty, conditions: [] });
});

test('a critical to the neck fells until the turn is paid, and the next die of any kind has -1', async () => {
  await pepito({ attack: 9, damage: 4, resist: 4 }, 'neck');
  expect((await t.sheet('juanito')).conditions).toEqual(['prone']);
  expect(await pepito({ attack: 1 })).toMatchObject({ next: 'pepito' });
  expect((await t.sheet('juanito')).conditions).toEqual([]);
  for (const result of [4, 5]) {
    const entry = await t.do('RollTest', { character: 'juanito', kind: 'circumstantial' }, { test: [5] });
    expect(events(entry, 'TestResolved')).toMatchObject([{ result }]);
  }
});

test('the eyes cost 1 on every die of two exchanges; a critical reads the d10 after it and the d4 before', async () => {
  await pepito({ attack: 9, damage: 1, resist: 4 }, 'eyes');
  expect(await juanito({ attack: 10, damage: 4, resist: 1 })).toMatchObject({ result: 9, critical: true, dealt: 1 });
  expect(await pepito({ attack: 5, reaction: 2, damage: 1, resist: 1 })).toMatchObject({ dealt: 3 });
  expect(await pepito({ attack: 5, reaction: 3 })).toMatchObject({ outcome: 'dodge' });
});

test('penalties add up, and go with the blow when it is voided', async () => {
  const first = await pepito({ attack: 9, damage: 1, resist: 4 }, 'eyes');
  await pepito({ attack: 9, damage: 1, resist: 4 }, 'neck');
  expect((await t.preview('MeleeAttack', blow('juanito', 'pepito'))).odds?.success).toBe(0.3);
  await t.do('VoidEntries', { entries: [first.seq], reason: 'Never happened' });
  expect(await t.sheet('juanito')).toMatchObject({ eyesPenalty: 0, nextRollPenalty: 1 });
});

test('the first attacker is rolled for, again on a tie, and the scene follows the exchanges', async () => {
  const dice = { 'initiative:pepito': 4, 'initiative:juanito': 2, 'initiative:pepito:2': 1, 'initiative:juanito:2': 1 };
  await t.do('StartFight', { characters: ['pepito', 'juanito'] }, faces(dice));
  expect(await t.scene()).toMatchObject({ round: 1, note: { en: 'Juanito attacks next.' } });
  await pepito({ attack: 9, damage: 4, resist: 4 }, 'neck');
  expect(await t.scene()).toMatchObject({ round: 2, combatants: [{ character: 'pepito' }, { character: 'juanito' }] });
  await t.do('EndFight');
  expect([await t.scene(), (await t.sheet('juanito')).conditions]).toEqual([undefined, []]);
});

test('the damage modifier is the GM’s, and the table is not shown an NPC’s figures', async () => {
  const [player, armed] = [t.asPlayer('pepito'), blow('pepito', 'guard', { damageModifier: 2 })];
  expect(await player.refusal('MeleeAttack', armed)).toMatchObject({ kind: 'forbidden' });
  const { dealt, seq } = await exchange(armed, { attack: 9, damage: 1, resist: 1 });
  expect(dealt).toBe(4);
  expect((await t.entry(seq)).explanation.join()).toContain('Constitution 1');
  expect((await player.entry(seq)).explanation.join()).not.toContain('Constitution');
});

test('a summary says when a hit deals nothing, and in Italian leaves no doubt who attacks next', async () => {
  const t = (await playground()).inItalian();
  const weak = await t.do('MeleeAttack', blow('juanito', 'pepito'), faces({ attack: 9, damage: 1, resist: 4 }));
  expect(weak.summary).toBe('Juanito colpisce Pepito. Pepito non subisce danni.');
  const dodged = await t.do('MeleeAttack', blow('juanito', 'pepito'), faces({ attack: 1 }));
  expect(dodged.summary).toBe('Pepito schiva il colpo di Juanito. L’attacco passa a Pepito.');
});
