import fc from 'fast-check';
import {
  chancesByNatural,
  chancesOf,
  diceIn,
  evaluate,
  isUnreadable,
  NO_NAMES,
  parseNotation,
  readFormula,
  readFreeRoll,
  readGameRoll,
  readGivenRoll,
  rollExpression,
  scoreOf,
  throwFaces,
} from '#dice';
import { seeds } from '#testing/seeds';

const tree = (text, read = readFreeRoll): any => read(text);

/** The total that these real dice make, one list for each term. */
function totalWith(text, ...given) {
  return rollExpression(tree(text), NO_NAMES, (handful, index) => {
    const roll: any = readGivenRoll({ name: 'roll', ...handful }, given[index]);
    if (typeof roll === 'string') throw new Error(roll);
    return scoreOf(handful, roll.faces).value;
  });
}

/** Plays every way that the dice can fall, by trying each face wherever the throw asks for one more. */
function byExhaustion(text, mostThrows) {
  const chances = new Map();
  const play = (faces, chance) => {
    let next = 0;
    const die = (sides) => {
      if (next === faces.length) throw sides;
      return faces[next++];
    };
    try {
      const score = (handful) => scoreOf(handful, throwFaces({ name: '', ...handful }, die) as number[]).value;
      const total = rollExpression(tree(text), NO_NAMES, score);
      chances.set(total, (chances.get(total) ?? 0) + chance);
    } catch (sides: any) {
      if (faces.length < mostThrows) for (let face = 1; face <= sides; face++) play([...faces, face], chance / sides);
    }
  };
  play([], 1);
  return chances;
}

test.each([
  ['2d6+3', 10, [3, 4]],
  ['d%', 100, [0]],
  ['1d10!', 13, [0, 3]],
  ['4d6kh3', 14, [1, 4, 5, 5]],
  ['4d6k3', 14, [5, 4, 1, 5]],
  ['2d20kl', 3, [17, 3]],
  ['2d20kh1+5', 22, [17, 3]],
  ['4d6dl1', 12, [2, 2, 4, 6]],
  ['5d6dh2', 6, [1, 2, 3, 6, 6]],
  ['6d6>=5', 3, [1, 5, 6, 4, 5, 2]],
  ['2d6!>=5', 3, [6, 6, 5, 1]],
  ['2d6!kh1', 8, [5, 6, 2]],
  ['4dF', 1, [1, 2, 3, 3]],
  ['4df+2', -2, [1, 1, 1, 1]],
  ['2d6r1', 9, [1, 1, 4, 5]],
  ['2d6ro<=2', 7, [2, 1, 6]],
  ['(2d6+6)*5', 65, [3, 4]],
  ['d6*10+d6', 42, [4], [2]],
  ['(2d6+1)/2', 3, [3, 3]],
  ['(d6-6)/2', -2, [3]],
  ['d6/2*2', 4, [5]],
  ['ceil(d6/2)', 3, [5]],
  ['1d6 - -1', 5, [4]],
  ['d6/(d2-1)', 0, [5], [1]],
  ['3 d6', 6, [1, 2, 3]],
  ['2W10 – 3 [cold]', 9, [5, 7]],
  ['2d6[fire] − 1d4[cold]', 4, [3, 4], [3]],
  ['2D6 × 10', 70, [3, 4]],
  ['2d6x10', 70, [3, 4]],
  ['/r 1d20+5 attack', 16, [11]],
  ['/roll 1d20 kill the dragon', 11, [11]],
  ['d20 fortitude # against 1d4 rats', 11, [11]],
])('%s comes to %i', (text, total, ...given) => {
  expect(totalWith(text, ...given)).toBe(total);
});

test('the faces that do not count are known by their place', () => {
  const dice = { kind: 'sum', sides: 6, scoring: { reroll: { min: 1, max: 1 }, keep: { end: 'highest', count: 2 } } };
  expect(scoreOf(dice as any, [1, 3, 2, 6])).toEqual({ value: 9, dropped: [0, 2] });
});

test.each([
  ['2d6r1', [1, 4]],
  ['2d6r1', [4, 5, 1]],
  ['2d6ro1', [1, 1, 1]],
])('%s is not %j, where a reroll is missing', (text, faces) => {
  expect(() => totalWith(text, faces)).toThrow('count');
});

test.each([
  ['d1!', 'endless'],
  ['2d6r<=6', 'endless'],
  ['1000d1000r<1000', 'endless'],
  ['d1', 'sides'],
  ['1001d6', 'tooManyDice'],
  ['600d6+600d6', 'tooManyDice'],
  ['0d6', 'noDice'],
  ['7', 'noDice'],
  ['2d6kh3', 'keepsTooMany'],
  ['2d6dl2', 'keepsTooMany'],
  ['4d6kh3kl1', 'modifiers'],
  ['4dF!', 'modifiers'],
  ['(d4)d6', 'diceInDice'],
  ['d20+@might', 'namesInFreeRoll'],
  ['d6+2000000', 'hugeNumber'],
  ['2d6 d8', 'syntax'],
  ['1d20 attack + 3', 'syntax'],
  ['2d6+', 'syntax'],
  ['2d6q', 'syntax'],
  [`${'('.repeat(300)}d6${')'.repeat(300)}`, 'tooLong'],
])('%s is refused as %s', (text, problem) => {
  expect(readFreeRoll(text)).toMatchObject({ problem });
});

test.each([
  '2d6+3',
  '4dd',
  '4d6kh3',
  '2d20kl',
  '5d4dh2',
  '4d6>=5',
  '4d4kh2>2',
  '4dF',
  '3dFkh2',
  '2d6ro<=2',
  '3d4ro1kl2',
  '(2d6+6)*5',
  'd6*10+d6',
  '(2d6+1)/2',
  'd6/(d3-2)',
  'max(d6, d8) - d4',
  '2d3r1',
  '1d4!',
  '2d3!>=2',
  '2d3!kh1',
  '2d3!kl1',
])('the odds of %s are those of every way to throw it', (text) => {
  const [exact, counted] = [chancesOf(tree(text)), byExhaustion(text, 26)];
  expect(exact.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
  expect(exact.map(({ total }) => total)).toEqual(expect.arrayContaining([...counted.keys()]));
  for (const { total, chance } of exact) expect(chance).toBeCloseTo(counted.get(total) ?? 0, 10);
});

test('a natural 20 with advantage has 39 chances in 400', () => {
  const chances = chancesByNatural(tree('2d20kh1 + @bonus + d4', readGameRoll), () => 5).filter(
    ({ natural }) => natural === 20,
  );
  expect(chances.map(({ total }) => total)).toEqual([26, 27, 28, 29]);
  for (const { chance } of chances) expect(chance).toBeCloseTo(39 / 400 / 4, 12);
});

test.each(['1000d1000000', '1000d6kh500', 'd100000*d100000', 'd200000>=5'])('%s is too large for odds', (text) => {
  expect(chancesOf(tree(text))).toBeUndefined();
});

test.each([
  ['floor((@might - 10) / 2)', -2],
  ['ceil(@might / 2)', 4],
  ['@might-1', 6],
  ['@target.armour-class + 1', 16],
  ['@might >= 7 and (1 > 2 or @Might != 3)', 1],
  ['min(@might, 3, 5) * max(1, 2)', 6],
  ['floor(0.1 * 30)', 3],
  ['5 / 0', 0],
  [Array(9).fill('999999').join('*'), 1e15],
])('the formula %s is %d', (text, value) => {
  expect(evaluate(tree(text, readFormula), (name) => ({ might: 7, 'target.armour-class': 15 })[name])).toBe(value);
});

test('a count from a sheet is brought within what can be rolled', () => {
  const counts = [-3, 4, 1e9].map((pool) =>
    rollExpression(
      tree('(@pool)d6>=5', readGameRoll),
      () => pool,
      ({ count }) => count,
    ),
  );
  expect(counts).toEqual([0, 4, 1000]);
});

test('a weapon’s damage is a plain sum, however it is typed', () => {
  expect(parseNotation('2W6 − (d4 - 1)')).toEqual({
    dice: [
      { sign: 1, kind: 'sum', count: 2, sides: 6 },
      { sign: -1, kind: 'sum', count: 1, sides: 4 },
    ],
    modifier: 1,
  });
  expect(['4d6kh3', '2d6*2'].map(parseNotation)).toEqual([undefined, undefined]);
});

test('brackets as deep as the length allows are read', () => {
  expect(diceIn(tree(`${'('.repeat(240)}d6${')'.repeat(240)}`))).toHaveLength(1);
});

test.each(seeds(1))('any text is refused or rolls to a whole number that its odds allow (seed %i)', (seed) => {
  const piece = fc.constantFrom(
    ...'d6 2d4 3dF d% 2dd 1 2 0 12 1.5 d ! k kh dl r ro < >= = + - * / ( ) , max( floor( [x] @a é'.split(' '),
    ' ',
  );
  let rolled = 0;
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 5 }), fc.infiniteStream(fc.nat()), (pieces, numbers) => {
      const expression = readFreeRoll(pieces.join(''));
      if (isUnreadable(expression)) return;
      rolled++;
      const die = (sides) => 1 + (numbers.next().value % sides);
      const score = (handful) => scoreOf(handful, throwFaces({ name: '', ...handful }, die) as number[]).value;
      const total = rollExpression(expression, NO_NAMES, score);
      expect(Number.isSafeInteger(total)).toBe(true);
      if (pieces.includes('!')) return;
      expect(chancesOf(expression)?.some((each) => each.total === total) ?? true).toBe(true);
    }),
    { seed, numRuns: 2000 },
  );
  expect(rolled).toBeGreaterThan(50);
});
