import { OWNER, readCommandRequest } from '#campaign';
import { Scribe } from '#scribe';
import { Campaigns } from '../../../dist/apps/mastro/src/ledger/campaigns.js';
import { compare, median, row, spread, timed } from '../figures.mjs';
import { foundCampaign } from '../play.mjs';

const TRIES = 30;
const NOTES_AT_ONCE = 500;

/** What the web app asks for when it opens a page. */
const openPage = ({ call }, campaign, id) =>
  Promise.all([call(`/${campaign}/lore/${id}`), call(`/${campaign}/timeline?lore=${id}&order=desc&limit=20`)]);

async function personsPage(bench) {
  const stores = [await bench.storeWith(bench.large), await bench.storeWith(bench.small)];
  const servers = await Promise.all(stores.map((store) => bench.serve(store)));
  // The names are new each time, since a kept store has those of earlier runs.
  const [often, once] = [`keeper-${process.pid}`, `hermit-${process.pid}`];
  for (const { call } of servers) {
    const send = (type, data) => call('/long/commands', { type, data });
    await send('AddLore', { id: often, kind: 'person', name: often, aliases: ['the lantern'] });
    await send('AddLore', { id: once, kind: 'person', name: once });
    await send('AddNote', { text: `We meet ${once}.` });
  }
  for (const [who, id] of [
    ['mentioned throughout', often],
    ['mentioned once', once],
  ]) {
    const typical = (server) => async () => {
      const times = [];
      for (let n = 0; n < TRIES; n++) times.push(await timed(() => openPage(server, 'long', id)));
      return median(times);
    };
    const [old, young] = await bench.inTurns(...servers.map(typical));
    const work = `At ${bench.large.toLocaleString('en')} events: the page of a person ${who}`;
    compare(work, 'ms', old, ['at 10,000', young], { atMost: 2 });
  }
  await Promise.all(servers.map((server) => server.stop()));
}

async function writeNotes(buses, count) {
  await foundCampaign(buses, 'notes');
  for (let made = 0; made < count; made += NOTES_AT_ONCE) {
    await buses.app.get(Scribe).write('notes', async (draft) => {
      for (let n = made; n < made + NOTES_AT_ONCE; n++) {
        const text = `On night ${n} the lady in mask ${n % 10} crosses the quay. ${'The rain does not let up. '.repeat(8)}`;
        await draft.enter(readCommandRequest(draft.history.definition, { type: 'AddNote', data: { text } }), OWNER);
      }
    });
    await buses.app.get(Campaigns).projected('notes');
  }
}

async function newAlias(bench) {
  const [store, count] = [await bench.emptyStore(), bench.large * 0.03];
  await bench.inProcess(store, (buses) => writeNotes(buses, count));
  const server = await bench.serve(store);
  const send = (type, data) => server.call('/notes/commands', { type, data });
  await send('AddLore', { kind: 'person', name: 'Contessa' });
  // A server's first requests are slow whatever they ask.
  await openPage(server, 'notes', 'contessa');
  await server.call('/notes/characters');
  let runs = 0;
  const [waits] = await bench.inTurns(async () => {
    let [isDone, longest] = [false, 0];
    // The second alias is in no note, though each of its words is in all of them.
    const work = (async () => {
      for (const alias of [`lady in mask ${runs++}`, 'the rain does the rain']) {
        await send('ChangeLore', { lore: 'contessa', aliases: [alias] });
        await openPage(server, 'notes', 'contessa');
      }
    })().finally(() => (isDone = true));
    while (!isDone) longest = Math.max(longest, await timed(() => server.call('/notes/characters')));
    await work;
    return longest;
  });
  const work = `The longest wait of another request, while an alias is added to ${count.toLocaleString('en')} notes and read`;
  row(work, spread(waits, 'ms'), '', '', '≤ 100 ms', median(waits) <= 100);
  await server.stop();
}

export default async function lore(bench) {
  await personsPage(bench);
  await newAlias(bench);
}
