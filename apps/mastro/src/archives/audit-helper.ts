import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { MessageChannel, Worker } from 'node:worker_threads';
import { type Endpoint, proxy, wrap } from 'comlink';
import type { Helper } from '#audit';
import type { CampaignHead, LedgerStore } from '#ledger';
import type { StartAudit } from './audit-worker.js';

/** A shorter audit is over before a thread has loaded the games. */
const LEAST_ENTRIES = 10_000;

/** One thread at a time, since each has a heap of its own. */
let isTaken = false;

/** Runs an audit with a second thread, if one is free and worth starting. */
export async function withHelper<T>(
  store: LedgerStore,
  { id, stream, head }: CampaignHead,
  audit: (helper?: Helper) => Promise<T>,
): Promise<T> {
  if (isTaken || head.seq < LEAST_ENTRIES || availableParallelism() < 2) return audit();
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(new URL('audit-worker.js', import.meta.url), { workerData: port2, transferList: [port2] });
  isTaken = true;
  // A call to a thread that has died would never be answered.
  const stopped = once(worker, 'exit').then(
    () => undefined,
    () => undefined,
  );
  const remote = wrap<StartAudit>(port1 as unknown as Endpoint)(id, stream, proxy(store));
  try {
    return await audit({
      add: (rows) => Promise.race([stopped, remote.then((helper) => helper.add(rows))]),
      // Its heap is freed now, as comparing the read models may take minutes more.
      passedUpTo: () =>
        Promise.race([stopped, remote.then((helper) => helper.passedUpTo())]).finally(() => worker.terminate()),
    });
  } finally {
    await worker.terminate();
    isTaken = false;
  }
}
