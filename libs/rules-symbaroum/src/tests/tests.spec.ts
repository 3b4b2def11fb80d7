import { attack, attributes, defend, forest } from '#testing/symbaroum';
import { events } from '#testing/table';

const character = 'ada';
const strong = { character, attribute: 'strong' };

describe('tests', () => {
  test('an attribute may be named in any language, and is recorded by its key', async () => {
    const t = await forest();
    const { command } = await t.do('RollTest', { character, attribute: 'rapidità' });
    expect(command.data.attribute).toBe('quick');
  });

  test.each([
    [7, 'success'],
    [8, 'failure'],
  ])('a group tests its lowest attribute against the highest: a %i is a %s', async (face, outcome) => {
    const against = { characters: ['bandit', 'guard'], attribute: 'vigilant' };
    const creep = { character: 'friend', attribute: 'discreet', group: [character], against };
    const t = await forest();
    expect(events(await t.do('RollTest', creep, { test: [face] }), 'TestResolved')).toMatchObject([
      { successValue: 7, outcome },
    ]);
    expect((await t.asPlayer('friend').refusal('RollTest', creep)).kind).toBe('forbidden');
  });

  test.each([
    [{ opposing: 13 }, [12], 12, 'success', 0.6],
    [{ modifier: 9 }, [20], 19, 'failure', 0.95],
    [{ modifier: -20 }, [1], 1, 'success', 0.05],
    [{ secondChance: 'better' }, [18, 3], 15, 'success', 0.9375],
    [{ secondChance: 'worse' }, [18, 3], 15, 'failure', 0.5625],
  ])('Strong 15 with %j and %j', async (more, test, successValue, outcome, chance) => {
    const t = await forest();
    expect((await t.preview('RollTest', { ...strong, ...more })).odds?.success).toBeCloseTo(chance, 12);
    const entry = await t.do('RollTest', { ...strong, ...more }, { test });
    expect(events(entry, 'TestResolved')).toMatchObject([{ successValue, outcome }]);
  });

  test('an NPC never rolls, and only the GM gives an automatic result', async () => {
    const t = await forest();
    const test = { ...strong, character: 'bandit' };
    expect((await t.refusal('RollTest', test)).code).toBe('npcs-never-roll');
    expect((await t.do('RollTest', { ...test, outcome: 'success' })).rolls).toEqual([]);
    expect((await t.asPlayer(character).refusal('RollTest', { ...strong, outcome: 'success' })).kind).toBe('forbidden');
  });

  test('a targeted test needs its ability', async () => {
    const t = await forest({ ada: { abilities: [{ name: 'Loremaster' }] } });
    expect((await t.do('RollTest', { ...strong, ability: 'loremaster' })).rolls).toHaveLength(1);
    expect((await t.refusal('RollTest', { ...strong, ability: 'Alchemy' })).code).toBe('no-such-ability');
  });

  test('a chain is graded by its successes', async () => {
    const t = await forest();
    const grades = [1, 2, 3].map((successes) => ({ successes, name: `grade ${successes}` }));
    const link = (face: number) => t.do('RollTest', { ...strong, cumulative: true }, { test: [face] });
    await t.do('StartChallenge', { name: 'The climb', length: 3, grades });
    await link(1);
    await link(20);
    expect(events(await link(1), 'ChallengeEnded')).toMatchObject([{ successes: 2, grade: 'grade 2' }]);
    await expect(link(1)).rejects.toMatchObject({ code: 'no-challenge' });
  });
});

describe('rerolls', () => {
  test('the summary has room for the price, the threshold and the new outcome', async () => {
    const t = await forest({ ada: { corruption: { temporary: 3, permanent: 1 } } });
    await t.do('MeleeAttack', attack, { attack: [18] });
    const dice = { corruption: [2], attack: [6], damage: [5] };
    const { summary } = await t.inItalian().do('Reroll', { character, pay: 'corruption' }, dice);
    expect(summary).toMatch(/^Ada ripete il tiro, .* corruzione permanente\. .* Bandit perde 3 di Resistenza\.$/);
    expect((await t.sheet(character)).corruption).toEqual({ temporary: 3, permanent: 4 });
  });

  test('paid in corruption, one can reach the threshold', async () => {
    const t = await forest({ ada: { corruption: { temporary: 3, permanent: 1 } } });
    const missed = await t.do('MeleeAttack', attack, { attack: [18] });
    const again = await t.do('Reroll', { character, pay: 'corruption' }, { corruption: [2], attack: [6], damage: [5] });
    expect((await t.entry(missed.seq)).voidedBy).toBe(again.seq);
    expect((await t.sheet(character)).corruption).toEqual({ temporary: 3, permanent: 4 });
    expect((await t.sheet('bandit')).toughness).toBe(7);
  });

  test('one costs 1 experience, once for an action, and the new die stands', async () => {
    const t = await forest({ ada: { experience: 2 } });
    const pay = { character, pay: 'experience' };
    await t.do('RollTest', strong, { test: [3] });
    expect((await t.refusal('Reroll', { ...pay, character: 'friend' })).code).toBe('nothing-to-reroll');
    expect(events(await t.do('Reroll', pay, { test: [19] }), 'TestResolved')[0].outcome).toBe('failure');
    expect((await t.refusal('Reroll', pay)).code).toBe('already-rerolled');
    expect((await t.sheet(character)).experience).toBe(1);
  });

  test('the defence that left her dying can be rerolled, but not a fumble or a death test', async () => {
    const t = await forest({ bandit: { damage: 30 } });
    const pay = { character, pay: 'corruption' };
    await t.do('MeleeAttack', defend, { defence: [19] });
    expect((await t.refusal('Reroll', { character, pay: 'experience' })).code).toBe('not-enough-experience');
    await t.asPlayer(character).do('Reroll', pay, { defence: [2] });
    expect((await t.sheet(character)).toughness).toBe(15);
    await t.do('MeleeAttack', defend, { defence: [20] });
    expect((await t.refusal('Reroll', pay)).code).toBe('fumbled-defence');
    await t.do('RollDeathTest', { character }, { death: [12] });
    expect((await t.refusal('Reroll', pay)).code).toBe('nothing-to-reroll');
  });
});

describe('chases', () => {
  async function flight(faces: number[], settings?: object) {
    const t = await forest({ bandit: { body: 'quadruped', attributes: attributes({ quick: 13 }) }, settings });
    await t.do('StartChase', { character: 'bandit', opponent: character, pursuing: true });
    const turns = [];
    for (const face of faces) turns.push(await t.do('RollChase', { character }, { test: [face] }));
    return { t, turns, ends: turns.flatMap((turn) => events(turn, 'ChaseEnded')) };
  }

  test('three wins in a row escape a quadruped at 6', async () => {
    const { turns, ends } = await flight([3, 6, 7, 2, 5, 1]);
    expect(events(turns[0], 'TestResolved')[0].successValue).toBe(6);
    expect(ends).toMatchObject([{ caught: false }]);
    expect(turns[5].summary).toContain('Ada escapes from Bandit.');
  });

  test('three losses in a row are caught; as an option only the obstacle adds MOV', async () => {
    expect((await flight([6, 6, 6], { bothAddMov: false })).ends).toMatchObject([{ caught: true }]);
  });

  test('after as many turns as the pain threshold, a failed Strong test loses', async () => {
    const { t } = await flight([1, 20, 1, 20, 1, 20, 1, 20]);
    expect(events(await t.do('RollChase', { character }, { endurance: [15], test: [1] }), 'ChaseEnded')).toEqual([]);
    expect(events(await t.do('RollChase', { character }, { endurance: [16] }), 'ChaseEnded')[0].caught).toBe(true);
    expect((await t.refusal('AbandonChase', { character })).code).toBe('no-chase');
  });
});
