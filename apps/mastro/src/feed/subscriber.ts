import type { ServerResponse } from 'node:http';
import type { TimelineItem } from '#api';
import { entryRevealed } from '#campaign';
import type { Caller } from '../access/caller.js';

const STALL_MS = 30_000;

const message = (event: string, data: object): string => `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;

/** The server-sent events for an entry: itself, then what it replaces or reveals. Only the first has an id to resume from. */
export function messagesFor(item: TimelineItem): string {
  const entry = `id: ${item.seq}\ndata: ${JSON.stringify(item)}\n\n`;
  if ('redacted' in item) return entry;
  const replaced = item.replaces.length > 0 ? message('replaced', { entries: item.replaces, by: item.seq }) : '';
  return (
    entry +
    replaced +
    entryRevealed
      .in(item.events)
      .map((what) => message('revealed', { ...what, by: item.seq }))
      .join('')
  );
}

/** One open feed. Nothing more is written while its socket is full, so a stalled client buffers one page at most. */
export class Subscriber {
  /** Since when its socket has been full. */
  private stalledSince?: number;
  private characters: string;

  constructor(
    readonly caller: Caller,
    private readonly response: ServerResponse,
    /** The last entry that it has been sent. */
    public seq: number,
    onDrain: () => void,
  ) {
    this.characters = String(caller.characters ?? []);
    response.on('drain', () => {
      this.stalledSince = undefined;
      onDrain();
    });
  }

  get isReady(): boolean {
    return this.stalledSince === undefined && !this.response.writableEnded && !this.response.destroyed;
  }

  send(text: string, seq = this.seq): void {
    if (!this.isReady) return;
    this.seq = seq;
    if (!this.response.write(text)) this.stalledSince = Date.now();
  }

  /** Giving or taking a character makes no entry. It is told in a comment, which readers of entries pass over. */
  noteCharacters(characters: readonly string[] = []): void {
    if (!this.isReady || String(characters) === this.characters) return;
    this.characters = String(characters);
    this.send(': characters-changed\n\n');
  }

  keepAlive(now: number): void {
    if (now - (this.stalledSince ?? now) > STALL_MS) this.close();
    else this.send(': keep-alive\n\n');
  }

  close(): void {
    if (this.stalledSince === undefined) this.response.end();
    else this.response.destroy();
  }
}
