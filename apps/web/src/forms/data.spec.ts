import { CharacterId, FromSheet, Id, Int, Name, Nested, OneOf, schemaOf, Text } from '#ruleset';
import { changedFrom, freeId, missingIn, tidied, valueAt, valuesAt, withValue } from './data.js';
import { labelsOf } from './labels.js';
import { fieldsOf, narrowed, schemaAt } from './schema.js';
import { elementsOf, ownerOf } from './sheet-lists.js';

class Blade {
  @Int() offence!: number;
  @OneOf(['wounds', 'stun'], { default: 'wounds' }) damage?: string;
}
class Thing {
  @Id() id!: string;
  @Name() name!: string;
  @Nested(Blade, { optional: true }) weapon?: Blade;
}
class Side {
  @CharacterId() character!: string;
  @FromSheet('skills', { optional: true }) skill?: string;
}
class Deed {
  @Nested(Side) attacker!: Side;
  @Nested(Thing, { list: true }) items!: Thing[];
  @Text({ optional: true }) story?: string;
}
const schema = schemaOf(Deed);
const attacker = { character: 'ada' };

describe('a form’s data', () => {
  it('loses what was left blank, and gains ids made from names', () => {
    const items = [{ name: 'Épée', weapon: { offence: undefined } }, {}, { name: 'Epee' }, { name: '剣' }];
    expect(tidied(schema, { attacker, items, story: undefined, stray: 1 })).toEqual({
      attacker,
      items: [
        { id: 'epee', name: 'Épée' },
        { id: 'epee-2', name: 'Epee' },
        { id: 'item', name: '剣' },
      ],
    });
  });

  it('has a required list that may be empty, even if nobody touched it', () => {
    expect(tidied(schema, { attacker })).toEqual({ attacker, items: [] });
  });

  it('misses required fields, and those of an optional part only once it is begun', () => {
    expect(missingIn(schema, {})).toEqual(['attacker.character']);
    expect(missingIn(schema, { attacker, items: [{}, { name: 'Axe', weapon: {} }] })).toEqual([]);
    expect(missingIn(schema, { attacker, items: [{}, { weapon: { damage: 'stun' } }] })).toEqual([
      'items.1.name',
      'items.1.weapon.offence',
    ]);
  });

  it('is read and written by path, and never through a prototype', () => {
    const before = { attacker };
    expect(withValue(before, 'items.0.name', 'Axe')).toEqual({ attacker, items: [{ name: 'Axe' }] });
    expect(before).toEqual({ attacker });
    expect(valueAt(before, 'constructor')).toBeUndefined();
    expect(valuesAt({ skills: [{ level: 2 }, {}, { level: 3 }] }, 'skills.*.level')).toEqual([2, 3]);
    expect(changedFrom({ a: 1, b: [1] }, { a: 1, b: [2] })).toEqual({ b: [2] });
    expect(freeId('x'.repeat(99), ['x'.repeat(58)], 'item')).toMatch(/^[a-z0-9-]{1,64}$/);
  });
});

describe('a form’s schema', () => {
  const names = (of) => fieldsOf(of).map(([name]) => name);

  it('is narrowed to what is asked, without objects that are left empty', () => {
    expect(names(narrowed(schema, { only: ['story', 'attacker.skill'] }))).toEqual(['story', 'attacker']);
    expect(names(narrowed(schema, { without: ['attacker.character', 'attacker.skill'] }))).toEqual(['items', 'story']);
  });

  it('never asks for an id beside a name', () => {
    expect(names(schemaAt(narrowed(schema, {}), 'items.0'))).toEqual(['name', 'weapon']);
  });

  it('picks from the sheet of the character that a field belongs to', () => {
    const data = { attacker, helpers: [{ character: 'bo' }] };
    expect(ownerOf(data, 'helpers.0.skill', {})).toBe('bo');
    expect(ownerOf(data, 'weapon', { 'x-of': 'attacker.character' })).toBe('ada');
    const items = [{ id: 'rope' }, { id: 'axe', weapon: {} }, { id: 'bow', weapon: { range: 9 } }];
    expect(elementsOf({ items }, { list: 'items', having: 'weapon', lacking: 'weapon.range' })).toEqual([items[1]]);
    expect(elementsOf({ items }, { list: 'items', having: ['weapon.firearm', 'weapon.range'] })).toEqual([items[2]]);
  });

  it('takes the label that says most about the place', () => {
    const labels = { luck: { en: 'Luck', it: 'Fortuna' }, 'Train.luck': { en: 'Credits', it: 'Crediti' } };
    expect(labelsOf({ labels }, 'Train', 'it').field('luck')).toBe('Crediti');
    expect(labelsOf({ labels }, 'Other', 'it').field('helpers.2.luck')).toBe('Fortuna');
    expect(labelsOf({ labels }, 'Other', 'en').choice('skill', 'constructor')).toBe('Constructor');
  });
});
