import type { Outcome, Proposed, Recorded } from './wire.js';

/** What the double remembers, with KurrentDB's rules for an append. */
export class Log {
  readonly all: Recorded[] = [];
  readonly streams = new Map<string, Recorded[]>();
  readonly tombstones = new Set<string>();
  readonly subscribers = new Set<(event: Recorded) => void>();
  /** The default since server 25.1. Before that it was 1 MiB. */
  mostAppendBytes = 256 * 2 ** 20;
  /** The types of each append that wrote something. */
  readonly appends: { stream: string; types: string[] }[] = [];

  /** `expected` is -1 for a new stream, and missing for any revision. */
  append(stream: string, expected: number | undefined, proposed: Proposed[]): Outcome {
    const bytes = proposed.reduce(
      (sum, each) => sum + each.data.length + each.metadata.length + 2 * each.type.length,
      0,
    );
    if (bytes > this.mostAppendBytes) return { error: 'MaximumAppendSizeExceeded' };
    if (this.tombstones.has(stream)) return { error: 'StreamDeleted' };
    const events = this.streams.get(stream) ?? [];
    if (expected !== undefined && expected !== events.length - 1) {
      const isRepeat = proposed.every(({ id }, index) => events[expected + 1 + index]?.id === id);
      return isRepeat ? { last: events[expected + proposed.length] } : { error: 'WrongExpectedVersion' };
    }
    this.streams.set(stream, events);
    this.appends.push({ stream, types: proposed.map(({ type }) => type) });
    for (const each of proposed) {
      const event = { ...each, stream, revision: events.length, position: this.all.length, created: Date.now() };
      events.push(event);
      this.all.push(event);
      for (const tell of this.subscribers) tell(event);
    }
    return { last: events.at(-1)! };
  }

  /** Copies what is stored, and gives the way to put that copy back. */
  copy() {
    const streams = [...this.streams].map(([name, events]) => [name, [...events]] as const);
    const tombstones = [...this.tombstones];
    return () => {
      this.wipe();
      for (const [name, events] of streams) this.streams.set(name, [...events]);
      for (const name of tombstones) this.tombstones.add(name);
    };
  }

  /** As when the volume is lost. */
  wipe() {
    this.streams.clear();
    this.tombstones.clear();
  }

  tombstone(stream: string) {
    this.streams.delete(stream);
    this.tombstones.add(stream);
  }
}
