import type { Entry } from '#ledger';
import { refuse } from '#ruleset';
import type { History } from './history.js';

export async function findEntry(history: History, seq: number): Promise<Entry> {
  return (
    (await history.entry(seq)) ??
    refuse('no-such-entry', [], {
      en: `There is no entry ${seq}: the latest is ${history.seq}.`,
      it: `La voce ${seq} non esiste: l’ultima è la ${history.seq}.`,
    })
  );
}
