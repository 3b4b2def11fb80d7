import { join } from 'node:path';
import { defineGame, History, NO_SNAPSHOTS, Reader, GameRegistry, viewSheets } from '#campaign';
import { sourceOf } from '#ledger';
import { dispari } from '#rules-dispari';
import { LEDGER_STORE } from '../../../dist/apps/mastro/src/storage/injection-tokens.js';
import { compare, orReported, perSecond } from '../figures.mjs';
import { eachText, eventsOf } from '../raw.mjs';

const definition = defineGame(dispari);

async function emmettReplay(bench, store) {
  const emmett = bench
    .tool('@event-driven-io/emmett-sqlite')
    .getSQLiteEventStore({ fileName: join(bench.scratch, 'emmett-replay.sqlite') });
  const events = await eventsOf(store, 'long');
  for (let from = 0; from < events.length; from += 2000)
    await emmett.appendToStream('long', events.slice(from, from + 2000));
  return () =>
    emmett.aggregateStream('long', {
      initialState: () => definition.blank(),
      evolve: (state, event) => (definition.apply(state, [event]), state),
    });
}

export default async function replay(bench) {
  const store = await bench.storeWith(bench.large);
  await bench.inProcess(store, async ({ app }) => {
    const ledger = app.get(LEDGER_STORE);
    const { stream, head } = await ledger.find('long');
    const ours = async () =>
      viewSheets(
        definition,
        (await History.open(app.get(GameRegistry), sourceOf(ledger, stream), NO_SNAPSHOTS, head.seq)).state,
        new Reader('gm'),
      );
    const raw = (state = definition.blank()) =>
      eachText(store, 'long', (text) => definition.apply(state, JSON.parse(text).body.events));
    const rate = (work) => () => perSecond(bench.large, () => work());
    const work = `Replay of ${bench.large.toLocaleString('en')} events, no snapshot`;
    const [measured, baseline] = await bench.inTurns(rate(ours), rate(raw));
    compare(work, 'events/s', measured, ['raw read, parse and fold', baseline], { atLeast: 0.6 });
    if (bench.postgres) return;
    await orReported('Replay against Emmett', async () => {
      const [again, peer] = await bench.inTurns(rate(ours), rate(await emmettReplay(bench, store)));
      compare('The same', 'events/s', again, ['Emmett', peer], { atLeast: 2 });
    });
  });
}
