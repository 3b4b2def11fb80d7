import { validateSync } from 'class-validator';
import fc from 'fast-check';
import { DiceNotation, Flag, Id, Int, Name, OneOf } from './decorators.js';
import { passes } from './passes.js';

class Base {
  @Id() id!: string;
  @Int({ min: 0, max: 5, optional: true }) level?: number;
}

class Everything extends Base {
  @Int({ min: 1, max: 9, optional: true }) override level?: number = undefined;
  @Name({ nullable: true }) name!: string;
  @OneOf(['a', 'b'], { list: { min: 1, unique: true }, optional: true }) choices?: string[];
  @DiceNotation({ optional: true }) dice?: string;
  @Flag() flag?: boolean;
}

test('it agrees with class-validator, on good values and bad', () => {
  const bad = fc.constantFrom(null, 0, 7, 1.5, '', ' ', 'A', [], ['a', 'a'], ['c'], [['a']], {});
  const mostly = (good) => fc.oneof({ weight: 5, arbitrary: fc.constant(good) }, { weight: 1, arbitrary: bad });
  const values = fc.record(
    {
      id: mostly('ada'),
      level: mostly(3),
      name: mostly('Ada'),
      choices: mostly(['b']),
      dice: mostly('2d6'),
      flag: mostly(true),
    },
    { requiredKeys: [] },
  );
  const verdicts = fc.sample(values, { seed: 1, numRuns: 2000 }).map((plain: any) => {
    const isValid = validateSync(Object.assign(Object.create(Everything.prototype), plain)).length === 0;
    expect([plain, passes(Everything, plain)]).toEqual([plain, isValid]);
    return isValid;
  });
  expect(new Set(verdicts).size).toBe(2);
});
