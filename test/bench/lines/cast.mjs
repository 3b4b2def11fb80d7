import { compare, median, timed } from '../figures.mjs';
import { CAST, foundCampaign, person, steadyCommand } from '../play.mjs';

/** A long campaign gathers NPCs as well as entries, and every one of them stays in the state. */
export default async function cast(bench) {
  const store = await bench.emptyStore();
  const extras = Array.from({ length: 1000 - CAST.length }, (_, n) => person(`extra-${n}`));
  await bench.inProcess(store, async (buses) => {
    await foundCampaign(buses, 'crowd', [...CAST, ...extras]);
    await foundCampaign(buses, 'few');
  });
  const server = await bench.serve(store);
  const typical = (id) => async () => {
    const times = [];
    for (let n = 0; n < 200; n++) times.push(await timed(() => server.call(`/${id}/commands`, steadyCommand(2 * n))));
    return median(times);
  };
  const [crowd, few] = await bench.inTurns(typical('crowd'), typical('few'));
  compare('An attack among 1,000 characters', 'ms', crowd, [`among ${CAST.length}`, few]);
  await server.stop();
}
