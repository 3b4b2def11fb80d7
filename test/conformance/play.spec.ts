import { changedCharacters, History, redecide, Reader, standingOf, viewEntry, viewSheets } from '#campaign';
import { sourceOf } from '#ledger';
import { copy } from '#ruleset';
import { Chance } from '#testing/chance';
import { deepFreeze, type TestTable } from '#testing/table';
import { EVERY_GAME, OTHER_PRESETS } from './games.js';
import { entriesOf, neverAccepted, playAtRandom } from './random-play.js';

const SEED = Number(process.env.MASTRO_TEST_SEED ?? 1);
const COMMANDS = Number(process.env.MASTRO_TEST_COMMANDS ?? 900);

/** The events that stand, worked out in the plainest way. */
function standingEvents(table: TestTable) {
  const places = [];
  for (const { seq, body } of entriesOf(table)) {
    places[seq] = body.events;
    for (const { place, events } of body.replaces ?? []) places[place] = events;
  }
  return deepFreeze(places.slice(1));
}

async function transitionsOf(table: TestTable) {
  const history = new History(table.definition, sourceOf(table.store, (await table.open()).stream));
  const transitions = [];
  for (const entry of entriesOf(table)) transitions.push(await history.advance(entry));
  return transitions;
}

const RUNS = [...EVERY_GAME, ...OTHER_PRESETS].map(([id, ruleSet]) => [id, SEED, ruleSet] as const);

describe.each(RUNS)('%s, played at random from seed %i', (_id, seed, ruleSet) => {
  let table: TestTable;
  const previews = [];

  beforeAll(async () => {
    table = await playAtRandom(ruleSet, {
      seed,
      commands: ruleSet.playedWith ? COMMANDS / 6 : COMMANDS,
      async before(t, { type, data }, dice) {
        if (t.definition.isGameRule({ type, data: {} }))
          previews.push({ type, dice, ...(await t.preview(type, data)) });
      },
    });
  });

  test('accepts every command at least once; one that chance misses needs a step in tours/', () => {
    // A preset's run is short, and the shared commands are the same as under `d20`.
    const isDue = (type: string) => !ruleSet.playedWith || table.definition.isGameRule({ type, data: {} });
    expect(neverAccepted(table).filter(isDue)).toEqual([]);
  });

  test('has the state of a plain fold from entry 1, which keeps no part of an event', async () => {
    const state = table.definition.blank();
    table.definition.apply(state, standingEvents(table).flat());
    expect(copy(state)).toEqual(copy(await table.state()));
  });

  test('evolves alike among a crowd, whose states share one record', async () => {
    const [someone] = Object.values((await table.state()).characters);
    const extras = Array.from({ length: 101 }, (_, n) => [`extra-${n}`, { ...someone, id: `extra-${n}`, kind: 'npc' }]);
    const plain = copy({ ...table.definition.blank(), characters: Object.fromEntries(extras) });
    let state = copy(plain);
    for (const events of standingEvents(table).slice(0, 300)) {
      const before = state;
      state = table.definition.evolve(before, events);
      table.definition.apply(plain, events);
      const unshared = (each) => ({ ...each, characters: { ...each.characters } });
      expect(changedCharacters(before, state)).toEqual(changedCharacters(unshared(before), unshared(state)));
    }
    expect(JSON.stringify(Object.keys(state.characters))).toBe(JSON.stringify(Object.keys(plain.characters)));
    expect(copy(state)).toEqual(copy(plain));
  });

  test('folds and shows sheets and the scene, whatever was voided', () => {
    const chance = new Chance(seed);
    const [founding, ...places] = standingEvents(table);
    for (const share of [0.05, 0.2, 0.5, 0.8]) {
      const state = table.definition.blank();
      for (const events of [founding, ...places.filter(() => !chance.odds(share))]) {
        table.definition.apply(state, events);
        ruleSet.scene?.(state);
      }
      const broken = [];
      JSON.stringify(
        [state, viewSheets(table.definition, state, new Reader('gm'))],
        (key, value) => (Number.isNaN(value) && broken.push(key), value),
      );
      expect(broken).toEqual([]);
    }
  });

  test('gives the same events for the same state, command and dice, even from a snapshot', async () => {
    for (const { entry, before, stood } of await transitionsOf(table)) {
      const standing = standingOf(entry);
      const { events } = standing;
      const again = redecide(table.definition, deepFreeze(copy(stood ?? before)), standing);
      if (again) expect({ seq: entry.seq, ...copy(again) }).toMatchObject({ seq: entry.seq, events });
    }
  });

  test('says something of every entry, in each language', async () => {
    const afterwards = { now: await table.state(), voidedBy: () => undefined, memberName: () => 'GM' };
    const untranslated = new Set();
    for (const transition of await transitionsOf(table)) {
      const [en, it] = (['en', 'it'] as const).map(
        (language) => viewEntry(table.definition, transition, new Reader('gm', language), afterwards) as any,
      );
      expect(en.events).not.toEqual([]);
      expect(en.summary + it.summary).not.toMatch(/\n/);
      if (en.summary === it.summary && !['AddNote', 'ImportMessage'].includes(en.command.type))
        untranslated.add(en.summary);
    }
    expect([...untranslated]).toEqual([]);
  });

  // In a game of one's own, the table names the conditions.
  if (!ruleSet.describe)
    test('labels every condition that arises', async () => {
      const conditions = (await transitionsOf(table)).flatMap(({ after }) =>
        viewSheets(table.definition, after, new Reader('gm')).flatMap((sheet) => sheet.conditions),
      );
      expect([...new Set(conditions)].filter((condition) => !table.definition.labels.has(condition))).toEqual([]);
    });

  test('previews odds that add up to 1, and only rolls that are then made', async () => {
    const odds = previews.filter((preview) => preview.odds);
    const { actions } = table.definition.presentation((await table.state()).settings);
    expect(odds.length > 0).toBe(actions.some(({ kind }) => kind === 'attack'));
    for (const {
      odds: { success, tie, failure },
    } of odds)
      expect(success + tie + failure).toBeCloseTo(1, 12);
    expect(
      previews.flatMap(({ type, rolls, dice }) =>
        rolls.filter(({ name }) => !(name in dice)).map(({ name }) => `${type}: ${name}`),
      ),
    ).toEqual([]);
  });
});
