import { type Entry, type EntrySource, pagesOf } from '#ledger';

/** More entries than this in one burst are a campaign's past being typed in, not play. */
export const LONGEST_BURST = 500;
const BURST_GAP_MS = 1000;

/** Whether it came from another program's chat log. */
export const isImported = ({ body }: Entry): boolean => body.command.type.startsWith('Import');

/** Every step of a play file has a key, and they are recorded in one go. */
export function followsAtOnce({ body }: Entry, { body: previous }: Entry): boolean {
  const gap = Math.abs(Date.parse(body.recordedAt) - Date.parse(previous.recordedAt));
  return Boolean(body.key && previous.key) && body.actor.id === previous.actor.id && gap < BURST_GAP_MS;
}

/** The seq at which the run of entries that begins with `first` ends. */
export async function endOfRun(
  source: Pick<EntrySource, 'read'> & { seq: number },
  first: Entry,
  continues: (entry: Entry, previous: Entry) => boolean,
  stopping: AbortSignal,
): Promise<number> {
  let last = first;
  for await (const page of pagesOf(source, first.seq, source.seq)) {
    stopping.throwIfAborted();
    for (const entry of page) {
      if (!continues(entry, last)) return last.seq;
      last = entry;
    }
  }
  return last.seq;
}
