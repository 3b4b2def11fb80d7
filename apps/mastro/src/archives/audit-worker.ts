// The second thread of a long audit. `audit-helper.ts` starts it.
import { workerData } from 'node:worker_threads';
import { type Endpoint, expose, proxy } from 'comlink';
import { HelperAudit } from '#audit';
import { GameRegistry } from '#campaign';
import { type LedgerStore, sourceOf } from '#ledger';
import { GAMES } from '../games.js';

export type StartAudit = typeof start;

function start(id: string, stream: string, store: LedgerStore): HelperAudit {
  return proxy(new HelperAudit(id, sourceOf(store, stream), new GameRegistry(GAMES)));
}

expose(start, workerData as Endpoint);
