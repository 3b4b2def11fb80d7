import { type EventData, jsonEvent, type RecordedEvent } from '@kurrent/kurrentdb-client';
import { allEvents, type Body, canonical, type Entry, type Head, sha256, type StoredEntry } from '#ledger';
import type { GameEvent } from '#ruleset';

export const STREAM_PREFIX = 'mastro-';
/** Follows an entry's own events, and holds the rest of it: the command, the rolls and the hashes. */
export const ENTRY_RECORDED = 'EntryRecorded';

/** Since version 25.1 a server takes 256 MiB by default, but an append far larger than this outlasts its deadline. */
export const LARGE_APPEND_BYTES = 32 * 2 ** 20;
/** Under the limit of 1 MiB that older servers have, with room for what they add. */
export const SMALL_APPEND_BYTES = 1_000_000;
const BYTES_AROUND_AN_EVENT = 200;

export const nameOf = (stream: string): string => STREAM_PREFIX + stream;

/** KurrentDB detects a repeated append by its event ids, so they are derived from the content. */
export function eventOf(identity: string, type: string, data: object, metadata?: object): EventData {
  const id = sha256(identity).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
  return jsonEvent({ id, type, data: data as Record<string, unknown>, metadata: metadata as Record<string, unknown> });
}

function mapEvents(body: Body, change: (event: GameEvent) => object): object {
  const events = body.events.map(change);
  const replaces = body.replaces?.map((each) => ({ ...each, events: each.events.map(change) }));
  return { ...body, events, replaces };
}

/** Each event under its own type, then the entry without their data. An event of a correction has the `place` that it replaces. */
export function eventsOf(stream: string, entry: Entry): EventData[] {
  const { seq, hash, body } = entry;
  const places = [
    ...body.events.map(() => undefined),
    ...(body.replaces ?? []).flatMap(({ place, events }) => events.map(() => place)),
  ];
  const rest = { ...entry, body: mapEvents(body, ({ data, ...event }) => event) };
  return [
    ...allEvents(body).map(({ type, data }, index) =>
      eventOf(`${stream} ${hash} ${index}`, type, data, { seq, place: places[index], secret: body.secret }),
    ),
    eventOf(`${stream} ${hash}`, ENTRY_RECORDED, rest, { seq, hash, secret: body.secret }),
  ];
}

/** Empty for an event that someone else added to the stream. */
export function stampOf({ metadata }: RecordedEvent): Partial<Head> {
  return (metadata ?? {}) as Partial<Head>;
}

export function endsEntry(event: RecordedEvent): boolean {
  return event.type === ENTRY_RECORDED && stampOf(event).hash !== undefined;
}

export function bodyOf(ending: RecordedEvent): Partial<Body> {
  return (ending.data as Partial<Entry> | null)?.body ?? {};
}

/** Puts an entry together again. JSON comes back parsed, but the canonical form makes the same bytes of it. */
export function textOf(events: readonly RecordedEvent[], ending: RecordedEvent): string {
  let next = 0;
  try {
    const body = mapEvents(bodyOf(ending) as Body, (event) => {
      const { type, data } = events[next++]!;
      return { ...event, type, data };
    });
    return canonical({ ...(ending.data as object), body });
  } catch {
    // The caller's hash check then fails, and reports the entry as damaged.
    return '';
  }
}

export interface Append {
  entries: StoredEntry[];
  bytes: number;
}

/** Cuts a batch, between entries, into appends of at most `mostBytes`. */
export function appendsOf(entries: readonly StoredEntry[], mostBytes: number): Append[] {
  const appends: Append[] = [];
  for (const stored of entries) {
    const bytes = Buffer.byteLength(stored.text) + BYTES_AROUND_AN_EVENT * (allEvents(stored.entry.body).length + 1);
    if ((appends.at(-1)?.bytes ?? Infinity) + bytes > mostBytes) appends.push({ entries: [], bytes: 0 });
    const last = appends.at(-1)!;
    last.entries.push(stored);
    last.bytes += bytes;
  }
  return appends;
}
