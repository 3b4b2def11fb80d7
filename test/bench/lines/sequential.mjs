import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { defineGame, decideLive, OWNER, readCommandRequest } from '#campaign';
import { throwDice } from '#dice';
import { seededDie } from '#ledger';
import { dispari } from '#rules-dispari';
import { SendCommand } from '../../../dist/apps/mastro/src/commands/commands.handlers.js';
import { Campaigns } from '../../../dist/apps/mastro/src/ledger/campaigns.js';
import { compare, orReported, perSecond, timed } from '../figures.mjs';
import { foundCampaign, playCampaign, steadyCommand } from '../play.mjs';
import { eachText, eventsOf, openRaw } from '../raw.mjs';
import { strip, STRIPPINGS } from '../stripped.mjs';

const COMMANDS = 3000;
/** Each short campaign takes few commands, so that its history stays near 100 events. */
const [SHORT_CAMPAIGNS, EACH] = [20, 10];

async function sendOnly({ commands, caller }, id, count) {
  for (let n = 0; n < count; n++) await commands.execute(new SendCommand(caller, id, { body: steadyCommand(n) }));
}

async function sendMany(buses, id, count) {
  await sendOnly(buses, id, count);
  await buses.app.get(Campaigns).projected(id);
}

async function againstRawCommits(bench, buses, store) {
  for (const id of ['solo', 'stripped']) await foundCampaign(buses, id);
  await buses.app.get(Campaigns).projected('stripped');
  await sendMany(buses, 'solo', COMMANDS);
  const texts = [];
  await eachText(store, 'solo', (text) => texts.push(text));
  const raw = await openRaw(await bench.emptyStore());
  await raw.query('CREATE TABLE log (seq INTEGER PRIMARY KEY, text TEXT)');
  let seq = 0;
  const [measured, rates, ...others] = await bench.inManyTurns(
    () => perSecond(COMMANDS, () => sendMany(buses, 'solo', COMMANDS)),
    () =>
      perSecond(COMMANDS, async () => {
        for (const text of texts.slice(-COMMANDS)) await raw.query('INSERT INTO log VALUES (?, ?)', ++seq, text);
      }),
    ...STRIPPINGS.map((parts) => () => {
      const putBack = strip(parts);
      return perSecond(COMMANDS, () => sendOnly(buses, 'stripped', COMMANDS)).finally(putBack);
    }),
  );
  await raw.close();
  const baseline = [`raw ${raw.name} commits`, rates];
  compare('One command after another, in process', '/s', measured, baseline, { atLeast: 0.35 });
  STRIPPINGS.forEach((parts, n) => compare(`The same with no ${parts.join(' or ')}`, '/s', others[n], baseline));
}

/** Emmett's command handler, with our own rules as its `decide` and `evolve`. It stores events and nothing else. */
function emmettHandler(bench) {
  const definition = defineGame(dispari);
  const store = bench
    .tool('@event-driven-io/emmett-sqlite')
    .getSQLiteEventStore({ fileName: join(bench.scratch, 'emmett-commands.sqlite') });
  const handle = bench.tool('@event-driven-io/emmett').CommandHandler({
    initialState: () => definition.blank(),
    evolve: (state, event) => (definition.apply(state, [event]), state),
  });
  const decide = (body) => async (state) => {
    const seed = randomUUID();
    return (
      await decideLive({ definition, state, seq: 1 }, readCommandRequest(definition, body), OWNER, (request) =>
        throwDice(request, seededDie(seed, '', request.name)),
      )
    ).events;
  };
  return { store, send: (stream, body) => handle(store, stream, decide(body)) };
}

async function againstEmmett(bench, buses, store) {
  const emmett = emmettHandler(bench);
  let made = 0;
  async function onShortCampaigns(prepare) {
    let time = 0;
    for (let n = 0; n < SHORT_CAMPAIGNS; n++) {
      const id = `short-${made++}`;
      await playCampaign(buses, id, 80);
      time += await timed(await prepare(id));
    }
    return (1000 * SHORT_CAMPAIGNS * EACH) / time;
  }
  const [measured, baseline] = await bench.inManyTurns(
    () => onShortCampaigns((id) => () => sendMany(buses, id, EACH)),
    () =>
      onShortCampaigns(async (id) => {
        await emmett.store.appendToStream(id, await eventsOf(store, id));
        return async () => {
          for (let i = 0; i < EACH; i++) await emmett.send(id, steadyCommand(i));
        };
      }),
  );
  compare('The same, at 100 events of history', '/s', measured, ['Emmett', baseline], { atLeast: 5 });
}

export default async function sequential(bench) {
  const store = await bench.emptyStore();
  await bench.inProcess(store, async (buses) => {
    await againstRawCommits(bench, buses, store);
    if (!bench.postgres) await orReported('Commands against Emmett', () => againstEmmett(bench, buses, store));
  });
}
