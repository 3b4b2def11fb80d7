import { CharacterId, FromSheet, Int, Nested, schemaOf } from '#ruleset';
import { newIdentities } from '../create/names.js';
import { undoable } from './screen/undoable.js';
import { keysFor, rollOf, typedFaces, typedFateFaces } from './sending/faces.js';
import { draftOf, offersTo, targetsOf, withTapOn } from './turn/draft.js';
import { learned, withHabits } from './turn/habits.js';
import { wholePercentages } from './turn/percentages.js';

class Side {
  @CharacterId() character!: string;
  @FromSheet('skills', { optional: true }) skill?: string;
}
class Strike {
  @Nested(Side) attacker!: Side;
  @Nested(Side) defender!: Side;
  @FromSheet('items', { optional: true, of: 'attacker.character' }) weapon?: string;
}
class Brawl {
  @Nested(Side, { list: true }) fighters!: Side[];
  @Int({ optional: true }) ground?: number;
}

const game: any = { commands: [Strike, Brawl].map((shape) => ({ type: shape.name, schema: schemaOf(shape) })) };
const strike: any = {
  id: 'strike',
  kind: 'attack',
  command: 'Strike',
  actor: 'attacker.character',
  target: 'defender.character',
  each: { list: 'items', having: 'weapon', path: 'weapon' },
  ask: ['attacker.skill', 'defender.skill'],
};
const ada: any = {
  id: 'ada',
  conditions: [],
  skills: [
    { name: 'cook', learning: 7, level: 2 },
    { name: 'fencer', level: 5 },
  ],
  items: [
    { id: 'rope', name: 'Rope' },
    { id: 'axe', name: 'Axe', weapon: {} },
  ],
};

describe('an action', () => {
  const axe = () => draftOf(game, offersTo(ada, [strike])[0], 'Strike', 'ada');

  it('is offered once for each weapon, and only in its conditions', () => {
    expect(offersTo(ada, [strike]).map(({ using }) => using)).toEqual([{ key: 'axe', name: 'Axe' }]);
    expect(offersTo(ada, [{ ...strike, whenCondition: ['prone'] }])).toEqual([]);
  });

  it('makes a whole command from an actor and the last target tapped', () => {
    expect(withTapOn(withTapOn(axe(), 'bo'), 'cy').data).toEqual({
      attacker: { character: 'ada' },
      defender: { character: 'cy' },
      weapon: 'axe',
    });
  });

  it('toggles each of several targets', () => {
    const action: any = { id: 'brawl', kind: 'startScene', command: 'Brawl', target: 'fighters' };
    const draft = ['ada', 'bo', 'cy', 'bo'].reduce(withTapOn, draftOf(game, { action }, 'Brawl'));
    expect(draft.data).toEqual({ fighters: [{ character: 'ada' }, { character: 'cy' }] });
    expect(targetsOf(draft)).toEqual(['ada', 'cy']);
  });

  it('starts from the best skill, and then from the last choice, even if that was none', () => {
    const skillAfter = (skill?: string) => {
      const habits = learned({}, { ...axe(), data: { attacker: { character: 'ada', skill } } });
      return (withHabits(axe(), ada, habits).data.attacker as any).skill;
    };
    expect(withHabits(axe(), ada, {}).data.attacker).toEqual({ character: 'ada', skill: 'fencer' });
    expect([skillAfter('cook'), skillAfter(undefined), skillAfter('forgotten')]).toEqual(['cook', undefined, 'fencer']);
  });

  it('does not leave the last target’s skill on a new one', () => {
    const first = withHabits(withTapOn(axe(), 'bo'), { ...ada, id: 'bo' }, {});
    expect(first.data.defender).toEqual({ character: 'bo', skill: 'fencer' });
    expect(withHabits(withTapOn(first, 'cy'), undefined, {}, undefined, 'cy').data.defender).toEqual({
      character: 'cy',
    });
  });
});

describe('dice from the table', () => {
  const roll = (kind, count, sides, faces) => rollOf({ name: 'test', kind, count, sides }, faces);

  it('are whole only with every face, and every explosion followed up', () => {
    expect([roll('sum', 2, 6, [3]), roll('sum', 2, 6, [3, 7]), roll('sum', 2, 6, [3, 6])]).toEqual([
      undefined,
      undefined,
      [3, 6],
    ]);
    expect([roll('exploding', 1, 6, [6, 6]), roll('exploding', 1, 6, [6, 6, 2])]).toEqual([undefined, [6, 6, 2]]);
    expect(roll('cards', 2, 54, ['AS', 'red-joker'])).toEqual(['AS', 'red-joker']);
    expect(roll('sum', 2, 6, typedFaces('3, x'))).toBeUndefined();
  });

  it('follow rerolls, and are read as real dice show them', () => {
    const rerolled = (once, faces) =>
      rollOf({ name: 'test', kind: 'sum', count: 1, sides: 6, scoring: { reroll: { min: 1, max: 2, once } } }, faces);
    expect([rerolled(undefined, [1, 2]), rerolled(true, [1, 2]), rerolled(true, [1])]).toEqual([
      undefined,
      [1, 2],
      undefined,
    ]);
    expect([roll('sum', 2, 10, [0, 3]), roll('sum', 1, 100, typedFaces('00')), roll('sum', 1, 6, [0])]).toEqual([
      [10, 3],
      [100],
      undefined,
    ]);
    expect(typedFateFaces('+ - 0+')).toEqual([3, 1, 2, 3]);
  });

  it('for odd dice are a number from none to all, or the faces', () => {
    expect(keysFor({ name: 'test', kind: 'odd', count: 3, sides: 6 })).toEqual([0, 1, 2, 3]);
    expect([roll('odd', 3, 6, [0]), roll('odd', 3, 6, [4]), roll('odd', 3, 6, typedFaces('1 4 5'))]).toEqual([
      0,
      undefined,
      [1, 4, 5],
    ]);
  });
});

describe('Undo', () => {
  const entry = (seq, type, more = {}): any => ({
    seq,
    command: { type },
    voidedBy: null,
    actor: { id: 'gm' },
    rolls: [],
    ...more,
  });
  const gm = { id: 'gm', role: 'gm' } as const;

  it('goes back past what was undone, and reaches a void and a session’s start', () => {
    const undone = [entry(5, 'UndoEntry'), entry(4, 'Strike', { voidedBy: 5 })];
    expect(undoable([...undone, entry(3, 'AddNote')], gm).seq).toBe(3);
    expect(undoable([...undone, entry(3, 'StartSession'), entry(2, 'AddNote')], gm).seq).toBe(3);
    expect(undoable([entry(6, 'VoidEntries'), ...undone], gm).seq).toBe(6);
    expect(undoable([...undone, entry(1, 'CreateCampaign')], gm)).toBeUndefined();
  });

  it('gives a player only their own last entry, and none that the ledger rolled for', () => {
    const own = (source) => [entry(5, 'AddNote'), entry(4, 'Strike', { actor: { id: 'p' }, rolls: [{ source }] })];
    expect(undoable(own('table'), { id: 'p', role: 'player' }).seq).toBe(4);
    expect(undoable(own('ledger'), { id: 'p', role: 'player' })).toBeUndefined();
  });
});

it('numbers new NPCs on from those that the story has, and gives a namesake another id', () => {
  const known = [{ id: 'thug-2', name: 'Thug 2' }];
  expect(newIdentities('Thug', 2, known).map(({ name }) => name)).toEqual(['Thug 3', 'Thug 4']);
  expect(newIdentities('Thug 2', 1, known)).toEqual([{ id: 'thug-2-2', name: 'Thug 2' }]);
});

test.each([
  [
    [1 / 3, 1 / 3, 1 / 3],
    [34, 33, 33],
  ],
  [
    [0.375, 0.25, 0.375],
    [38, 25, 37],
  ],
  [
    [0.29, 0.71],
    [29, 71],
  ],
  [
    [0.999, 0.001],
    [100, 0],
  ],
])('the odds %j are shown as %j, which add up to 100', (shares, points) => {
  expect(wholePercentages(shares)).toEqual(points);
});
