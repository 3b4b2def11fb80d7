import { closeSync, openSync, readSync, writeFileSync } from 'node:fs';
import type { Message } from './message.js';

/** A log's messages, kept in a file. Only their places are in memory, so a log of any size can be put in order of time. */
export class Spool {
  private readonly file: number;
  private readonly places = new Map<string, { time: number; start: number; length: number }>();
  private end = 0;

  constructor(path: string) {
    this.file = openSync(path, 'wx+', 0o600);
  }

  get size(): number {
    return this.places.size;
  }

  has(id: string): boolean {
    return this.places.has(id);
  }

  put(message: Message): void {
    const bytes = Buffer.from(JSON.stringify(message));
    writeFileSync(this.file, bytes);
    // A parser's strings are slices of its input, and would keep all of it alive. This makes a copy.
    const id = Buffer.from(message.id).toString();
    this.places.set(id, { time: message.time, start: this.end, length: bytes.length });
    this.end += bytes.length;
  }

  delete(id: string): void {
    this.places.delete(id);
  }

  /** Messages of the same moment stay in the order in which they were read. */
  *inOrder(): Generator<Message> {
    for (const { start, length } of [...this.places.values()].sort((a, b) => a.time - b.time)) {
      const bytes = Buffer.allocUnsafe(length);
      readSync(this.file, bytes, 0, length, start);
      yield JSON.parse(bytes.toString()) as Message;
    }
  }

  close(): void {
    closeSync(this.file);
  }
}
