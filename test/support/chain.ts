import { randomUUID } from 'node:crypto';
import { type Body, EMPTY_HEAD, type Head, type LedgerStore, seal, type StoredEntry } from '#ledger';

/** Sealed entries after `head`, one for each of `bodies`, for tests of a store that need no game. */
export function chain(bodies: number | Partial<Body>[], head: Head = EMPTY_HEAD): StoredEntry[] {
  const parts = typeof bodies === 'number' ? Array.from({ length: bodies }, () => ({})) : bodies;
  return parts.map((part) => {
    const body = {
      salt: randomUUID(),
      recordedAt: '2026-01-01T20:00:00.000Z',
      rules: 1,
      actor: { id: 'owner', role: 'gm' },
      command: { type: 'AddNote', data: { text: 'Piove.' } },
      rolls: [],
      events: [{ type: 'NoteAdded', data: { text: 'Piove.' } }],
      ...part,
    } as Body;
    const stored = seal(body, head, (bodyHash) => bodyHash);
    head = stored.entry;
    return stored;
  });
}

export function headOf(entries: readonly StoredEntry[]): Head {
  const { seq, hash } = entries.at(-1)!.entry;
  return { seq, hash };
}

export const rowsOf = (entries: readonly StoredEntry[]) => entries.map(({ entry, text }) => ({ seq: entry.seq, text }));

/** Fills a fresh stream, and claims a fresh id for it unless told not to. */
export async function filled(store: LedgerStore, bodies: number | Partial<Body>[] = 1, { claim = true } = {}) {
  const ref = { id: `c-${randomUUID()}`, stream: randomUUID() };
  const entries = chain(bodies);
  await store.append(ref.stream, EMPTY_HEAD, entries);
  if (claim) await store.claim([ref]);
  return { ...ref, ref, entries, head: headOf(entries) };
}
