import type { Database } from './database/database.js';

export interface WebhookKey {
  stream: string;
  id: string;
}

export interface WebhookSetup extends WebhookKey {
  campaign: string;
  createdAt: string;
  name: string | null;
  url: string;
  secret: string;
  kind: string;
  send: string;
  language: string;
  /** The cursor: every entry up to this one was sent, is in the outbox, or needed no message. */
  seq: number;
}

export interface WebhookRow extends WebhookSetup {
  active: 0 | 1;
  /** How many messages at the end of the outbox are still to be sent. */
  unsent: number;
  /** Failed attempts in a row. */
  failures: number;
  /** The code of the latest failure, and its HTTP status. */
  problem: string | null;
  status: number | null;
  deliveredAt: string | null;
  /** The times below count from now, and are not above 0 once they have passed. This one is our own back-off. */
  retryInMs: number;
  /** How long the receiver wants to be left alone. */
  quietForMs: number;
  leasedForMs: number;
}

/** `outbox` is the JSON of the messages made for the latest entries. */
export type WebhookPatch = Partial<WebhookRow & { outbox: string; holder: string | null }>;

const COLUMNS = {
  stream: 'stream',
  id: 'id',
  campaign: 'campaign',
  createdAt: 'created_at',
  name: 'name',
  url: 'url',
  secret: 'secret',
  kind: 'kind',
  send: 'send',
  language: 'language',
  seq: 'seq',
  active: 'active',
  unsent: 'unsent',
  failures: 'failures',
  problem: 'problem',
  status: 'status',
  deliveredAt: 'delivered_at',
};
const WRITABLE: Record<string, string> = { ...COLUMNS, outbox: 'outbox', holder: 'holder' };
const TIMES: Record<string, string> = { retryInMs: 'retry_at', quietForMs: 'quiet_until', leasedForMs: 'lease_until' };

/** The database's clock, in milliseconds, so that servers whose clocks differ agree on a lease. */
const NOW = {
  sqlite: `CAST(unixepoch('subsec') * 1000 AS integer)`,
  postgres: 'CAST(extract(epoch FROM clock_timestamp()) * 1000 AS bigint)',
};

/** A lease that ends later than this from now was taken before the clock was set back. */
const LONGEST_LEASE_MS = 60_000;

/** The campaigns' webhooks, each with its cursor, its outbox and the lease of the one server that is sending. */
export class WebhookStore {
  private readonly now: string;
  private readonly row: string;

  constructor(private readonly database: Database) {
    this.now = NOW[database.dialect];
    this.row = [
      ...Object.entries(COLUMNS).map(([field, column]) => `${column} AS "${field}"`),
      ...Object.entries(TIMES).map(([field, column]) => `${column} - ${this.now} AS "${field}"`),
    ].join(', ');
  }

  /** Oldest first. */
  list(stream: string): Promise<WebhookRow[]> {
    return this.database.query(`SELECT ${this.row} FROM webhooks WHERE stream = ? ORDER BY made`, [stream]);
  }

  /** Of every campaign. */
  active(): Promise<WebhookRow[]> {
    return this.database.query(`SELECT ${this.row} FROM webhooks WHERE active = 1 ORDER BY made`);
  }

  /** Adds it, or gives the one that the same request has already made. Gives nothing if the id is another request's. */
  async add(webhook: WebhookSetup, requestHash: string | null): Promise<WebhookRow | undefined> {
    const fields = Object.entries(webhook);
    const [stored] = await this.database.query<WebhookRow>(
      `INSERT INTO webhooks (request_hash, ${fields.map(([field]) => WRITABLE[field]).join(', ')})
        VALUES (?${', ?'.repeat(fields.length)})
        ON CONFLICT (stream, id) DO UPDATE SET id = excluded.id WHERE webhooks.request_hash = excluded.request_hash
        RETURNING ${this.row}`,
      [requestHash, ...fields.map(([, value]) => value as unknown)],
    );
    return stored;
  }

  /** Gives nothing if there is no such webhook. */
  change(key: WebhookKey, patch: WebhookPatch): Promise<WebhookRow | undefined> {
    return this.update(key, patch, { durable: true });
  }

  /** Takes the lease of a webhook that is on, is not waiting, and has no other holder. */
  claim(key: WebhookKey, holder: string, leasedForMs: number): Promise<(WebhookRow & { outbox: string }) | undefined> {
    const { now } = this;
    const where = `active = 1 AND retry_at <= ${now} AND quiet_until <= ${now}
      AND lease_until - ${now} NOT BETWEEN 1 AND ${LONGEST_LEASE_MS}`;
    return this.update(key, { holder, leasedForMs }, { where, returning: `${this.row}, outbox` });
  }

  /** Records a holder's progress. Changes and gives nothing if they have lost the lease. */
  progress(key: WebhookKey, holder: string, patch: WebhookPatch): Promise<WebhookRow | undefined> {
    return this.update(key, patch, { where: 'holder = ?', values: [holder] });
  }

  async remove({ stream, id }: WebhookKey): Promise<void> {
    await this.database.query('DELETE FROM webhooks WHERE stream = ? AND id = ?', [stream, id]);
  }

  /** Progress need not be durable: if a power cut undoes it, a message is only sent again. */
  private async update<Row = WebhookRow>(
    { stream, id }: WebhookKey,
    patch: WebhookPatch,
    { where = 'true', values = [] as unknown[], returning = this.row, durable = false },
  ): Promise<Row | undefined> {
    const fields = Object.entries(patch).filter(([, value]) => value !== undefined);
    const changes = fields.map(([field]) =>
      field in TIMES ? `${TIMES[field]} = ${this.now} + ?` : `${WRITABLE[field]} = ?`,
    );
    const sql = `UPDATE webhooks SET ${changes.join(', ') || 'id = id'}
      WHERE stream = ? AND id = ? AND ${where} RETURNING ${returning}`;
    const params = [...fields.map(([, value]) => value), stream, id, ...values];
    const [row] = await this.database.write((manager) => this.database.run<Row>(manager, sql, params), { durable });
    return row;
  }
}
