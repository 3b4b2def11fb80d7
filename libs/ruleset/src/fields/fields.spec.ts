import {
  CharacterId,
  charactersIn,
  check,
  coerce,
  Flag,
  idFromName,
  Int,
  Name,
  nameKey,
  Nested,
  OneOf,
  overlay,
  schemaOf,
} from '../index.js';

class Side {
  @CharacterId() character!: string;
}

class Blow extends Side {
  @Int({ min: 0, max: 9, default: 1 }) amount?: number;
  @OneOf(['minor', 'verySerious'], { optional: true }) severity?: string;
  @Nested(Side, { list: { max: 2 }, optional: true }) helpers?: Side[];
  @Name({ optional: true }) title?: string;
  @Flag() outdatedArmour?: boolean;
}

test('what passes comes back plain, with null as left out', () => {
  expect(check(Blow, { character: 'ada', amount: null, helpers: [{ character: 'bo' }] })).toStrictEqual({
    character: 'ada',
    helpers: [{ character: 'bo' }],
  });
});

test.each([
  [{ amout: 3 }, 'There is no field data.amout; did you mean amount?'],
  [{ amount: '3' }, 'data.amount must be a whole number from 0 to 9, not "3".'],
  [{ amount: 1.5 }, 'data.amount must be a whole number'],
  [{ amount: [1] }, 'data.amount must be a whole number'],
  [{ character: null }, 'data.character is missing'],
  [{ character: ['ada'] }, 'data.character must be an id'],
  [{ severity: 'veryserious' }, 'did you mean verySerious?'],
  [{ helpers: [{ character: 'Bo' }] }, 'data.helpers.0.character must be an id'],
  [{ helpers: { character: 'bo' } }, 'data.helpers must be a list'],
  [{ helpers: [[{ character: 'bo' }]] }, 'data.helpers must be a list'],
  [{ helpers: [null] }, 'data.helpers must be a list'],
  [{ helpers: [{}, {}, {}] }, 'a list of 0 to 2 values'],
  [{ title: '  ' }, 'data.title must be text'],
  [{ title: 'a\0b' }, 'data.title holds an invisible or damaged symbol'],
  [{ title: 'a\ud83d' }, 'data.title holds an invisible or damaged symbol'],
  [{ title: 'x'.repeat(201) }, 'data.title must be text of 1 to 200'],
  [JSON.parse('{"__proto__": {}}'), 'There is no field data.__proto__'],
  [{ constructor: 1 }, 'There is no field data.constructor'],
])('%j is refused by name', (fields, message) => {
  expect(() => check(Blow, { character: 'ada', ...fields }, 'data')).toThrow(message);
});

test('the schema has inherited and nested fields', () => {
  expect(schemaOf(Blow)).toMatchObject({
    required: ['character'],
    additionalProperties: false,
    properties: {
      amount: { type: 'integer', maximum: 9, default: 1 },
      helpers: { type: 'array', items: { required: ['character'] } },
    },
  });
});

test('every character that is named is found', () => {
  expect([...charactersIn(Blow, { character: 'ada', title: 'cy', helpers: [{ character: 'bo' }] })]).toEqual([
    'ada',
    'bo',
  ]);
});

test('typed text is read by the shape, and names stay as typed', () => {
  const typed = {
    Character: 'Ada',
    AMOUNT: ' 3',
    severity: 'very serious',
    title: '007',
    'outdated armour': 'Yes',
    helpers: [{ character: 'BO' }],
  };
  expect(coerce(Blow, typed)).toEqual({
    character: 'ada',
    amount: 3,
    severity: 'verySerious',
    title: '007',
    outdatedArmour: true,
    helpers: [{ character: 'bo' }],
  });
});

test.each([{ amount: '1.000' }, { amount: '1,5' }, { amount: '1', Amount: '2' }])('%j is not guessed at', (typed) => {
  expect(() => check(Blow, coerce(Blow, { character: 'ada', ...typed }))).toThrow(/amount/i);
});

test('ids are made from names, and names match in any case or form', () => {
  expect(['Niccolò “il Rosso”', '龍'].map((name) => idFromName(name, 'other'))).toEqual(['niccolo-il-rosso', 'other']);
  expect(nameKey('  GUIDA  Alpìna')).toBe(nameKey('guida alpi\u0300na'));
});

test('an overlay merges objects, replaces lists and removes with null', () => {
  expect(overlay({ a: { b: 1, c: 2 }, d: [1, 2], e: 1 }, { a: { b: 3 }, d: [4], e: null })).toEqual({
    a: { b: 3, c: 2 },
    d: [4],
  });
});
