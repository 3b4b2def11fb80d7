import { type Helper, verifyFile, verifyStored } from '#audit';
import { Reader } from '#campaign';
import { type Body, canonical, EMPTY_HEAD, type Entry, hashOfLink, LineFile, linkOf, sha256 } from '#ledger';
import { copy } from '#ruleset';
import { MemoryStore } from './memory-store.js';
import type { TestTable } from './table.js';

export const entriesOn = ({ store }: TestTable): Entry[] =>
  copy([...store.streams.values()][0].map(({ entry }) => entry));

/** What a careful forger does after an edit: numbers the entries afresh and makes every hash true again. */
export function rehashed(entries: Entry[]): Entry[] {
  let last = EMPTY_HEAD;
  return entries.map((entry) => {
    const link = {
      ...linkOf(entry),
      seq: last.seq + 1,
      prevHash: last.hash,
      bodyHash: sha256(canonical([entry.body]).slice(1, -1)),
    };
    return (last = { ...link, hash: hashOfLink(link), body: entry.body });
  });
}

export function forged(entries: Entry[], seq: number, change: (body: Body & Record<string, any>) => void): Entry[] {
  const edited = copy(entries);
  change(edited[seq - 1].body);
  return rehashed(edited);
}

export const redacted = (entries: Entry[]): any[] =>
  entries.map((entry) => (entry.body.secret ? { ...linkOf(entry), redacted: true } : entry));

export function archiveOf(entries: Entry[], header: object = {}) {
  const { seq, hash } = entries.at(-1);
  const campaign = entries[0].body?.command?.data?.id ?? 'test';
  const lines = [{ format: entries.at(-1).format, campaign, head: { seq, hash }, members: [], ...header }, ...entries];
  return lines.map((line) => `${canonical(line)}\n`).join('');
}

/** The verdict of `mastro verify` on this text. */
export async function verifyText({ games }: TestTable, text: string | Uint8Array, options: object = {}) {
  const file = await LineFile.ofBlob(new Blob([text]));
  return verifyFile(file, { games, reader: new Reader('gm'), ...options }).finally(() => file.close());
}

/** The verdict of a server that holds these entries, as the table's own member is told it. */
export async function verifyHeld(
  { games, reader }: TestTable,
  entries: Entry[],
  edit = (text: string) => text,
  helperFor?: (store) => Helper,
) {
  const store = new MemoryStore();
  store.streams.set(
    'held',
    entries.map((entry) => ({ entry, text: edit(canonical(entry)) })),
  );
  await store.claim([{ id: 'test', stream: 'held' }]);
  return verifyStored(store, await store.find('test'), { games, reader, helper: helperFor?.(store) });
}

export const found = ({ problems }: { problems: { seq: number; kind: string }[] }) =>
  problems.map(({ seq, kind }) => `${seq} ${kind}`);
