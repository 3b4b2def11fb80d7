import { adjust, codeOf, conditions, damage, diceOf, gameOf, GIORGIO, hurt, pc, tested, undo } from '#testing/dispari';

const character = 'giorgio';

test('damage is fixed or rolled, and never both', async () => {
  const t = await gameOf(GIORGIO);
  const fall = { character, track: 'stun' };
  expect(diceOf(await t.do('ApplyDamage', { ...fall, severity: 'serious' }))).toEqual({ damage: 16 });
  expect(damage(await t.do('ApplyDamage', { ...fall, fixedSeverity: 'serious' }))).toEqual([[character, 'stun', 8]]);
  expect(damage(await t.do('ApplyDamage', { ...fall, oddDice: 3 }, { damage: 0 }))).toEqual([]);
  expect((await t.refusal('ApplyDamage', { ...fall, amount: 1, oddDice: 3 })).kind).toBe('malformed');
});

test('voiding the first of three blows revives the one whom the third killed', async () => {
  const t = await gameOf(GIORGIO);
  const first = await hurt(t, character, 'wounds', 10);
  await hurt(t, character, 'wounds', 10);
  expect(await conditions(t, character)).toEqual(['unconscious']);
  await hurt(t, character, 'wounds', 5);
  expect(await codeOf(t, 'Recover', { character, track: 'wounds' })).toBe('dead');
  await undo(t, first);
  expect(await t.sheet(character)).toMatchObject({ wounds: 15, penalty: 3, conditions: [] });
});

test('the stunned can be woken below the line, and wake alone at no stun', async () => {
  const t = await gameOf(GIORGIO);
  await hurt(t, character, 'stun', 27);
  expect((await t.do('Recover', { character, track: 'stun' })).rolls).toEqual([]);
  expect(await codeOf(t, 'WakeCharacter', { character })).toBe('too-hurt-to-wake');
  await t.do('Recover', { character, track: 'stun' });
  expect(await codeOf(t, 'RollTest', { character, characteristic: 'men' })).toBe('cannot-act');
  const woken = await t.do('WakeCharacter', { character });
  expect(await conditions(t, character)).toEqual([]);
  await undo(t, woken);
  await t.do('Recover', { character, track: 'stun', periods: 4 });
  expect(await t.sheet(character)).toMatchObject({ stun: 0, conditions: [] });
});

test('two who rest together move the clock once', async () => {
  const t = await gameOf(GIORGIO, pc('ada'));
  expect(diceOf(await t.do('Recover', { character, track: 'wounds', periods: 2 }))).toEqual({ recovery: 10 });
  await t.do('Recover', { character: 'ada', track: 'wounds', periods: 2, meanwhile: true });
  expect((await t.state()).clock).toBe(14 * 24 * 60);
});

test('first aid does not add up, can go wrong, and is no help against death', async () => {
  const t = await gameOf(GIORGIO, pc('ada'));
  const aid = (test) => t.do('GiveFirstAid', { healer: { character: 'ada' }, patient: character }, { test });
  await hurt(t, character, 'wounds', 22);
  await aid(4);
  await aid(3);
  expect(await t.sheet(character)).toMatchObject({ ignoredWounds: 5, penalty: 3, conditions: [] });
  expect(damage(await aid(0))).toEqual([[character, 'wounds', 1]]);
  await hurt(t, character, 'wounds', 2);
  expect(await conditions(t, character)).toEqual(['dead']);
});

test('first aid on oneself with makeshift tools loses 2 dice once, and ignores only the wounds held', async () => {
  const t = await gameOf(GIORGIO);
  await hurt(t, character, 'wounds', 2);
  const aid = { healer: { character, profession: 'cop' }, patient: character, makeshift: true };
  expect(tested(await t.do('GiveFirstAid', aid, { test: 4 })).pool).toBe(6);
  await hurt(t, character, 'wounds', 5);
  expect(await t.sheet(character)).toMatchObject({ ignoredWounds: 2, penalty: 1 });
});

test('each upward crossing is a trauma, which outlasts recovery but not a void', async () => {
  const t = await gameOf(GIORGIO);
  const shock = await hurt(t, character, 'madness', 12);
  await t.do('NameTrauma', { character, name: 'dogs' });
  expect(await codeOf(t, 'NameTrauma', { character, name: 'cats' })).toBe('no-trauma');
  await t.do('Recover', { character, track: 'madness', care: true });
  await hurt(t, character, 'madness', 4);
  await t.do('Recover', { character, track: 'madness', care: true, periods: 3 });
  expect(await t.sheet(character)).toMatchObject({
    conditions: ['traumatised'],
    traumas: [{ name: 'dogs' }],
    unnamedTraumas: 1,
  });
  await undo(t, shock);
  expect(await conditions(t, character)).toEqual([]);
});

test('the GM plays the deranged for a while and the insane for good', async () => {
  const t = await gameOf(GIORGIO);
  const act = ['RollTest', { character, characteristic: 'men' }] as const;
  await hurt(t, character, 'madness', 16);
  expect(await codeOf(t.asPlayer(character), ...act)).toBe('gm-only');
  await adjust(t, character, { madness: 15 });
  await t.asPlayer(character).do(...act);
  await hurt(t, character, 'madness', 5);
  await t.do('Recover', { character, track: 'madness', care: true, periods: 5 });
  expect(await conditions(t, character)).toEqual(['traumatised', 'insane']);
});

test('a phobia wakes after the scene; a tie waits a round and a failure a day', async () => {
  const t = await gameOf(GIORGIO);
  const face = ['FaceFear', { character, fear: 'dogs' }] as const;
  await t.do('StartScene');
  await hurt(t, character, 'madness', 12);
  await t.do('NameTrauma', { character, name: 'dogs' });
  expect(await codeOf(t, ...face)).toBe('trauma-dormant');
  await t.do('EndScene');
  await t.do('StartScene');
  await t.do(...face, { test: 2 });
  expect(await codeOf(t, ...face)).toBe('fear-next-round');
  await t.do('NextRound');
  await t.do(...face, { test: 1 });
  await t.do('EndScene');
  expect(await codeOf(t, ...face)).toBe('fear-prevailed');
  await t.do('AdvanceTime', { days: 1 });
  expect(tested(await t.do(...face, { test: 3 })).outcome).toBe('success');
});

test('care does not speed up stun, which only being unconscious does', async () => {
  const t = await gameOf(GIORGIO);
  await hurt(t, character, 'stun', 8);
  expect(diceOf(await t.do('Recover', { character, track: 'stun', care: true }))).toEqual({ recovery: 5 });
  await hurt(t, character, 'stun', 20);
  expect(diceOf(await t.do('Recover', { character, track: 'stun' }))).toEqual({});
});
