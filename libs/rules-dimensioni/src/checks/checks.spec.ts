import { alley } from '#testing/dimensioni';
import { events } from '#testing/table';

const character = 'adrian';

describe('checks', () => {
  test.each([
    [{ skill: 'pistol' }, [9], 25, 'success'],
    [{ skill: 'Pistol', modifier: -2 }, [8], 22, 'success'],
    [{ skill: 'ride' }, [10, 10, 3], 35, 'success'],
    [{ characteristic: 'knowledge' }, [3], 13, 'failure'],
    [{ characteristic: 'knowledge' }, [2], 12, 'fumble'],
    [{ characteristic: 'knowledge' }, [1], 11, 'fumble'],
  ])('%j with %j is %i against 22: %s', async (what, test, result, outcome) => {
    const entry = await (await alley()).do('RollTest', { character, difficulty: 22, ...what }, { test });
    expect(events(entry, 'TestResolved')).toMatchObject([{ result, margin: result - 22, outcome }]);
  });

  test('it needs one skill from the sheet, or one characteristic', async () => {
    const t = await alley();
    const refusal = (what: object) => t.refusal('RollTest', { character, difficulty: 22, ...what });
    expect((await refusal({ skill: 'cook' })).code).toBe('no-such-skill');
    expect((await refusal({})).kind).toBe('malformed');
    expect((await refusal({ skill: 'ride', characteristic: 'will' })).kind).toBe('malformed');
  });

  test('the odds follow the open-ended die', async () => {
    const { odds } = await (await alley()).preview('RollTest', { character, skill: 'ride', difficulty: 24 });
    expect(odds?.success).toBeCloseTo(0.09, 12);
  });

  test.each([
    [6, ['success', 'failure']],
    [5, ['tie', 'tie']],
  ])('an opposed check with a %i against a 5', async (face, outcomes) => {
    const opponent = { character: 'thug', characteristic: 'strength' };
    const data = { character, characteristic: 'strength', opponent };
    const entry = await (await alley()).do('RollOpposedTest', data, { test: [face], opposition: [5] });
    expect(events(entry, 'TestResolved').map(({ outcome }) => outcome)).toEqual(outcomes);
  });

  test('a check is told in Italian', async () => {
    const t = (await alley()).inItalian();
    const { summary } = await t.do('RollTest', { character, skill: 'swim', difficulty: 16 }, { test: [6] });
    expect(summary).toBe('Adrian fa una prova di Nuotare e riesce: 17 contro 16 (+1).');
  });
});
