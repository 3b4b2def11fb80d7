import { EMPTY_HEAD, type Head, type StoredEntry } from '#ledger';
import type { SqliteDatabase } from '../database/sqlite.js';
import { type Appender, correctsOf, retryKeyOf } from './tables.js';

const START = `INSERT INTO streams (head_seq, head_hash, touched_at, stream) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`;
const MOVE = 'UPDATE streams SET head_seq = ?, head_hash = ?, touched_at = ? WHERE stream = ? AND head_hash = ?';
const INSERT = 'INSERT INTO entries (stream, seq, retry_key, corrects, text) VALUES (?, ?, ?, ?, ?)';

const POLL_MS = 100;

interface Waiting {
  stream: string;
  expected: Head;
  entries: readonly StoredEntry[];
  resolve: (isStored: boolean) => void;
  reject: (error: unknown) => void;
}

/** The wait for the disk is most of an append, so those of one turn of the event loop share a commit. */
export class SqliteAppender implements Appender {
  private waiting: Waiting[] = [];

  constructor(private readonly database: SqliteDatabase) {}

  append(stream: string, expected: Head, entries: readonly StoredEntry[]): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ stream, expected, entries, resolve, reject }) === 1)
        setImmediate(() => void this.commit(this.waiting.splice(0)));
    });
  }

  /** `data_version` moves only when another connection commits, and costs no read of the file. */
  watch(listener: (stream: string) => void): () => void {
    let version: number | undefined;
    let heads = new Map<string, string>();
    let timer: NodeJS.Timeout | undefined;
    const look = async (): Promise<void> => {
      const [now] = await this.database.query<{ data_version: number }>('SELECT * FROM pragma_data_version');
      if (now!.data_version === version) return;
      const [before, isFirst] = [heads, version === undefined];
      heads = await this.heads();
      version = now!.data_version;
      if (isFirst || !timer) return;
      for (const stream of new Set([...before.keys(), ...heads.keys()]))
        if (before.get(stream) !== heads.get(stream)) listener(stream);
    };
    const poll = (): void => {
      void look()
        .catch(() => undefined)
        .then(() => timer?.refresh());
    };
    timer = setTimeout(poll, POLL_MS).unref();
    poll();
    return () => {
      clearTimeout(timer);
      timer = undefined;
    };
  }

  private async heads(): Promise<Map<string, string>> {
    const rows = await this.database.query<{ stream: string; head_hash: string }>(
      'SELECT stream, head_hash FROM streams WHERE campaign IS NOT NULL',
    );
    return new Map(rows.map((row) => [row.stream, row.head_hash]));
  }

  private async commit(appends: readonly Waiting[]): Promise<void> {
    try {
      const outcomes = await this.database.writeAtOnce(() => appends.map((each) => this.insert(each)));
      appends.forEach(({ resolve }, index) => resolve(outcomes[index]!));
    } catch (error) {
      for (const { reject } of appends) reject(error);
    }
  }

  private insert({ stream, expected, entries }: Waiting): boolean {
    const { seq, hash } = entries.at(-1)!.entry;
    const { changes } =
      expected.hash === EMPTY_HEAD.hash
        ? this.database.prepared(START).run(seq, hash, Date.now(), stream)
        : this.database.prepared(MOVE).run(seq, hash, Date.now(), stream, expected.hash);
    if (changes === 0) return false;
    const insert = this.database.prepared(INSERT);
    for (const each of entries) insert.run(stream, each.entry.seq, retryKeyOf(each), correctsOf(each), each.text);
    return true;
  }
}
