import { jest } from '@jest/globals';
import { Chance } from '#testing/chance';
import { seeds } from '#testing/seeds';

// Pauses are counted in turns of the event loop, which is quick and the same on every machine.
const turn = () => new Promise(setImmediate);
jest.unstable_mockModule('node:timers/promises', () => ({
  setImmediate: turn,
  setTimeout: async (ms: number) => {
    for (let waited = 0; waited < ms; waited += 10) await turn();
  },
}));
// Long work gives way by the clock, which therefore stands still.
const { now } = performance;
performance.now = () => 0;
afterAll(() => void (performance.now = now));
const { verifyStored } = await import('#audit');
const { Reader } = await import('#campaign');
const { sourceOf } = await import('#ledger');
const { PROJECTIONS_SCHEMA, ReadModels } = await import('#projections');
const { openDatabase } = await import('#store-sql');
const { Club, ID, games } = await import('./club.js');
const { referenceSheets } = await import('./reference.js');

const [CLIENTS, COMMANDS_EACH] = [6, 45];
const reader = new Reader('gm', 'en');

async function simulate(seed: number) {
  const database = await openDatabase({ file: ':memory:', schemas: [PROJECTIONS_SCHEMA] });
  const chance = new Chance(seed);
  const club = new Club(database, chance);
  await club.found();
  await Promise.all(Array.from({ length: CLIENTS }, () => club.client(COMMANDS_EACH)));
  club.network.isCalm = true;
  await Promise.all(club.network.stragglers);
  const campaign = (await club.store.find(ID))!;
  const entries = await sourceOf(club.store, campaign.stream).read(0, campaign.head.seq);
  return { database, chance, club, campaign, entries };
}

test.each(seeds(6))('several servers on a bad network lose and double nothing: seed %i', async (seed) => {
  const { database, chance, club, campaign, entries } = await simulate(seed);

  for (const [note, told] of club.told) {
    const seqs = entries.filter(({ body }) => body.note === note).map(({ seq }) => seq);
    const due = told === 'unknown' ? seqs.slice(0, 1) : told === 'refused' ? [] : [told];
    expect({ note, seqs }).toEqual({ note, seqs: due });
  }

  for (const { scribe, projector } of [...club.servers, club.boot()]) {
    const open = await scribe.campaigns.current(ID);
    await projector.caughtUp(open);
    expect(open.history.state.characters).toMatchObject(referenceSheets(entries));
    const at = chance.between(4, entries.length);
    expect((await open.history.stateSeenAt(at)).characters).toMatchObject(referenceSheets(entries.slice(0, at)));
    const { seqs } = await new ReadModels(database).timeline(open, reader, { limit: 1000, order: 'asc', q: 'Command' });
    expect(seqs).toEqual(entries.slice(1).map(({ seq }) => seq));
  }

  const verdict = await verifyStored(club.store, campaign, { games, reader });
  expect(verdict).toMatchObject({ ok: true, entries: entries.length, unchecked: 0, problems: [] });
  await database.close();
});

test('a seed gives the same run again, with every kind of trouble in it', async () => {
  const runs = [await simulate(1), await simulate(1)];
  const [{ club, entries }, again] = runs;
  expect([...again.club.told]).toEqual([...club.told]);
  expect(club.network.met).toEqual(new Set(['failed', 'answer-lost', 'late']));
  expect(club.restarts).toBeGreaterThan(0);
  const corrections = entries.filter(({ body }) => body.replaces).map(({ body }) => body.command.type);
  expect(new Set(corrections)).toEqual(new Set(['VoidEntries', 'AmendEntry', 'TryAgain']));
  for (const { database } of runs) await database.close();
});
