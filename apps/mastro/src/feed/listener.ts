import type { ServerResponse } from 'node:http';
import type { TimelineItem } from '#api';
import { entryRevealed } from '#campaign';
import type { Caller } from '../access/caller.js';

const STALL_MS = 30_000;

const message = (event: string, data: object): string => `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;

/** An entry, then word of what it does to earlier ones. Those messages have no id, so that resuming counts entries only. */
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

/** One open feed. It is sent more only once it has taken what it was sent, so a stalled one holds one page at most. */
export class Listener {
  /** Since when its socket has been full. */
  private stalledSince?: number;

  constructor(
    readonly caller: Caller,
    private readonly response: ServerResponse,
    /** The last entry that it has been sent. */
    public seq: number,
    onDrain: () => void,
  ) {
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

  keepAlive(now: number): void {
    if (now - (this.stalledSince ?? now) > STALL_MS) this.close();
    else this.send(': keep-alive\n\n');
  }

  close(): void {
    if (this.stalledSince === undefined) this.response.end();
    else this.response.destroy();
  }
}
