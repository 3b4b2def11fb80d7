import type { Entry } from '#ledger';
import { refuse } from '#ruleset';
import { msg } from '../locales/index.js';
import type { History } from './history.js';

export async function findEntry(history: History, seq: number): Promise<Entry> {
  return (
    (await history.entry(seq)) ??
    refuse('no-such-entry', [], msg('There is no entry {seq}: the latest is {latest}.', { seq, latest: history.seq }))
  );
}
