import { EMPTY_HEAD, type Entry, type Head, linkOf } from '../entry.js';
import { DamagedEntry, MissingEntry, NewerFormat } from '../errors.js';
import { canonical } from '../hashing.js';
import { giveWay } from '../pace.js';
import type { CampaignHead, LedgerStore, Row } from '../store.js';
import { textAt, unseal } from '../stored-entry.js';
import { firstWithin } from '../weight.js';

const PAGE = { rows: 200, characters: 2 ** 18 };

/** What does not fit is dropped and read again later, so that a reader who stalls holds only one small page. */
async function pageOf(store: LedgerStore, stream: string, after: number, upTo: number): Promise<[Row[], number]> {
  const read = await store.read(stream, after, upTo);
  const rows = firstWithin(read, PAGE.characters, ({ text }) => text.length);
  return [rows, rows.length < read.length ? Math.max(after + 1, rows.at(-1)!.seq) : upTo];
}

/** The rows that a store has up to a campaign's head, unchecked. It yields to the event loop between pages. */
export async function* rowsOf(store: LedgerStore, { stream, head }: CampaignHead): AsyncGenerator<Row[]> {
  for (let after = 0, count = PAGE.rows; after < head.seq;) {
    if (after > 0) await giveWay();
    const [rows, reached] = await pageOf(store, stream, after, Math.min(after + count, head.seq));
    const characters = rows.reduce((sum, { text }) => sum + text.length, 1);
    count = Math.max(1, Math.min(PAGE.rows, Math.floor((0.9 * PAGE.characters * (reached - after)) / characters)));
    after = reached;
    yield rows;
  }
}

export const redactedLine = (entry: Entry): string => canonical({ ...linkOf(entry), redacted: true });

/** A row's entry, if it matches its hashes. */
export function soundEntryIn({ seq, text }: Row): Entry | undefined {
  try {
    return unseal(text, seq);
  } catch {
    return undefined;
  }
}

/** An archive's lines after the header, a page at a time. It stops at damage, so that a damaged copy never looks whole. */
export async function* entryLines(
  store: LedgerStore,
  campaign: CampaignHead,
  isVisible: (entry: Entry) => boolean,
): AsyncGenerator<string[]> {
  let last: Entry | undefined;
  for await (const rows of rowsOf(store, campaign)) {
    yield rows.map((row) => {
      const due = (last?.seq ?? 0) + 1;
      const entry = unseal(textAt(row, due), due);
      if (last && entry.prevHash !== last.hash) throw new DamagedEntry(entry.seq);
      last = entry;
      return isVisible(entry) ? row.text : redactedLine(entry);
    });
  }
  const { head } = campaign;
  if (last?.seq !== head.seq) throw new MissingEntry((last?.seq ?? 0) + 1);
  if (last.hash !== head.hash) throw new DamagedEntry(head.seq);
}

/** The last entry up to which a campaign's chain is whole: its head, unless it is damaged. */
export async function soundHeadOf(
  store: LedgerStore,
  campaign: CampaignHead,
  onProgress?: (seq: number) => void,
): Promise<Head> {
  let sound = EMPTY_HEAD;
  try {
    for await (const rows of rowsOf(store, campaign)) {
      for (const { text } of rows) {
        const { seq, hash, prevHash } = unseal(text, sound.seq + 1);
        if (prevHash !== sound.hash) return sound;
        sound = { seq, hash };
      }
      onProgress?.(sound.seq);
    }
  } catch (error) {
    // One changed digit can make an entry look like a newer format's.
    if (!(error instanceof DamagedEntry || error instanceof NewerFormat)) throw error;
  }
  return sound;
}
