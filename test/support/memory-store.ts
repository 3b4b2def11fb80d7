import { EMPTY_HEAD, HeadMoved, IdTaken, type LedgerStore, type StoredEntry } from '#ledger';

const row = ({ entry, text }: StoredEntry) => ({ seq: entry.seq, text });

/** The simplest store that keeps the contract. */
export class MemoryStore implements LedgerStore {
  readonly streams = new Map<string, StoredEntry[]>();
  private readonly ids = new Map<string, string>();

  private entries = (stream: string) => this.streams.get(stream) ?? [];

  private head(stream: string) {
    const { seq, hash } = this.entries(stream).at(-1)?.entry ?? EMPTY_HEAD;
    return { seq, hash };
  }

  async list() {
    return Promise.all([...this.ids.keys()].sort().map(async (id) => (await this.find(id))!));
  }

  async find(id: string) {
    const stream = this.ids.get(id);
    return stream === undefined ? undefined : { id, stream, head: this.head(stream) };
  }

  async claim(campaigns) {
    for (const { id, stream } of campaigns) if ((this.ids.get(id) ?? stream) !== stream) throw new IdTaken(id);
    for (const { id, stream } of campaigns) this.ids.set(id, stream);
  }

  async remove({ id, stream }, expected?) {
    if (expected && this.head(stream).hash !== expected.hash) throw new HeadMoved();
    if (this.ids.get(id) === stream) this.ids.delete(id);
    this.streams.delete(stream);
  }

  async append(stream, expected, entries) {
    if (this.head(stream).hash !== expected.hash) throw new HeadMoved();
    const stored = this.entries(stream);
    for (const entry of entries) stored.push(entry);
    this.streams.set(stream, stored);
  }

  async appendPages(stream, expected, pages) {
    const entries = [];
    for await (const page of pages) entries.push(...page);
    await this.append(stream, expected, entries);
  }

  async read(stream, after, upTo) {
    return this.entries(stream).slice(after, upTo).map(row);
  }

  async corrections(stream, after, upTo) {
    return this.entries(stream)
      .slice(after, upTo)
      .filter(({ entry }) => entry.body.replaces)
      .map(row);
  }

  async findByKeys(stream, keys) {
    return this.entries(stream)
      .filter(({ entry }) => keys.includes(entry.body.key))
      .map(row);
  }

  /** It has no index: every lookup reads the entries. */
  async reindex() {}

  watch() {
    return () => {};
  }

  async sweep() {}

  async ping() {}

  async close() {}
}
