import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { LedgerStore } from '#ledger';
import { Projector } from '#projections';
import { ownerTokenOf } from '../../access/tokens.js';
import { Config } from '../../config.js';
import { GAMES } from '../../games.js';
import { createServer, listen, stop } from '../../http/server.js';
import { INSTALL_FOLDER } from '../../install.js';
import { Losses } from '../../ledger/losses.js';
import { EnterPlayFile } from '../../play/play.handlers.js';
import { LEDGER_STORE } from '../../storage/injection-tokens.js';
import { type Buses, busesOf } from '../app-context.js';
import type { DataOptions } from '../options.js';
import { print } from '../terminal.js';

export interface ServeOptions extends DataOptions {
  port: number;
  host: string;
  lan?: boolean;
  samples?: boolean;
}

async function playSamples({ app, commands, caller }: Buses): Promise<void> {
  if ((await app.get<LedgerStore>(LEDGER_STORE).list()).length > 0) return;
  // The samples would take the ids of lost campaigns, and stand in the way of restoring them.
  if ((await app.get(Losses).find()).length > 0) return;
  print('Playing the sample campaigns in...');
  for (const { id } of GAMES) {
    const name = `${id}.yaml`;
    const bytes = await readFile(join(INSTALL_FOLDER, 'examples', name)).catch(() => undefined);
    if (bytes) await commands.execute(new EnterPlayFile(caller, { bytes, name }));
  }
}

/** Resolves when the server is told to stop. A second Ctrl+C ends the process at once. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGBREAK']) process.once(signal, () => resolve());
    // A terminal that closes may send this more than once, and can no longer be written to.
    process.on('SIGHUP', () => {
      for (const output of [process.stdout, process.stderr]) output.removeAllListeners('error').on('error', () => {});
      resolve();
    });
  });
}

export async function serve(options: ServeOptions): Promise<void> {
  const told = stopSignal();
  const config = new Config(options.data);
  const owner = await ownerTokenOf(config.dataFolder);
  const app = await createServer(config, owner.token);
  try {
    if (options.samples) await playSamples(busesOf(app, options));
    const { own, lan } = await listen(app, options.lan ? '0.0.0.0' : options.host, options.port);
    app.get(Projector).catchUpJob.start();
    print(
      '',
      'Libro Mastro is running. Open this link to sign in as its owner, and keep it to yourself:',
      '',
      `  ${own}/#token=${owner.isGiven ? '<your MASTRO_OWNER_TOKEN>' : owner.token}`,
      '',
      lan.length > 0
        ? `Phones on this network reach it at ${lan.join(' or ')}. Give each player a link under Members.`
        : 'Only this computer can reach it. For the phones at the table, start it with --lan, or with npm run start:lan.',
      `The API is described at ${own}/docs. ${config.databaseUrl ? 'The data is in PostgreSQL' : `The data is in ${config.dataFolder}`}. Ctrl+C stops it.`,
    );
    await told;
  } finally {
    await stop(app);
  }
}
