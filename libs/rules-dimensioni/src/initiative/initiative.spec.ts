import { alley, round } from '#testing/dimensioni';
import { events } from '#testing/table';

describe('initiative', () => {
  test.each([
    [{}, false, 7, 17],
    [{ surprised: true }, false, 7, 12],
    [{ aiming: true }, false, 7, 7],
    [{ surprised: true, aiming: true }, false, 7, 2],
    [{}, true, 4, 8],
  ])('with the crossbow, %j and underwater %s, a %i is %i', async (more, underwater, face, result) => {
    const combatants = [{ character: 'adrian', weapon: 'crossbow', ...more }];
    const entry = await (
      await alley()
    ).do('RollInitiative', { combatants, underwater }, { 'initiative:adrian': [face] });
    expect(events(entry, 'InitiativeRolled')).toMatchObject([{ result }]);
  });

  test('water does not slow a sea creature', async () => {
    const t = await alley({ thug: { aquatic: true } });
    const data = { combatants: [{ character: 'thug' }], underwater: true };
    expect(events(await t.do('RollInitiative', data, { 'initiative:thug': [1] }), 'InitiativeRolled')[0].result).toBe(
      13,
    );
  });

  test('a tie goes to the higher Initiative on the sheet, or else is simultaneous', async () => {
    const quick = await alley({ thug: { initiative: 13 } });
    expect(events(await quick.do(...round(5, 4)), 'InitiativeRolled')).toEqual([
      { character: 'thug', result: 17 },
      { character: 'adrian', result: 17 },
    ]);
    const even = await alley();
    expect(events(await even.do(...round(5, 5)), 'InitiativeRolled')[1].simultaneous).toBe(true);
  });

  test('the next round keeps the weapons, and drops surprise and whoever cannot act', async () => {
    const t = await alley();
    const combatants = [{ character: 'adrian', weapon: 'crossbow', surprised: true }, { character: 'thug' }];
    await t.do('RollInitiative', { combatants });
    await t.do('ApplyDamage', { character: 'thug', amount: 20 });
    await t.do('NextRound', {}, { 'initiative:adrian': [7] });
    expect(await t.scene()).toMatchObject({ round: 2, combatants: [{ character: 'adrian', initiative: 17 }] });
    await t.do('EndFight', {});
    expect(await t.scene()).toBeUndefined();
    expect((await t.refusal('NextRound', {})).code).toBe('no-fight');
  });

  test('nobody rolls twice, and rounds are the Narrator’s', async () => {
    const t = await alley();
    const combatants = [{ character: 'adrian' }, { character: 'adrian' }];
    expect((await t.refusal('RollInitiative', { combatants })).code).toBe('listed-twice');
    expect((await t.asPlayer('adrian').refusal(...round())).kind).toBe('forbidden');
  });
});
