import { setTimeout as sleep } from 'node:timers/promises';
import { type Head, HeadMoved, type LedgerStore, type StoredEntry, StoreUnavailable } from '#ledger';

const PAUSES_MS = [20, 200];

/** Appends, and when the outcome is unknown sends the same bytes again, so that a lost answer makes one entry and not two. */
export async function appendSurely(
  store: LedgerStore,
  stream: string,
  expected: Head,
  entries: readonly StoredEntry[],
): Promise<void> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await store.append(stream, expected, entries);
    } catch (error) {
      if (error instanceof HeadMoved && attempt > 0 && (await isStored(store, stream, entries.at(-1)!))) return;
      const pause = PAUSES_MS[attempt];
      if (!(error instanceof StoreUnavailable) || pause === undefined) throw error;
      await sleep(pause);
    }
  }
}

async function isStored(store: LedgerStore, stream: string, { entry, text }: StoredEntry): Promise<boolean> {
  const [row] = await store.read(stream, entry.seq - 1, entry.seq);
  return row?.text === text;
}
