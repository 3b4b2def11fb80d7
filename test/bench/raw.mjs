// The bare driver, with none of the product between it and the rows.
import { hash } from 'node:crypto';
import { join } from 'node:path';
import { sqliteDriver } from '#store-sql';
import pg from 'pg';

export async function openRaw({ data, env }) {
  if (env.MASTRO_DATABASE_URL) {
    const client = new pg.Client(env.MASTRO_DATABASE_URL);
    await client.connect();
    const numbered = (sql, n = 0) => sql.replaceAll('?', () => `$${++n}`);
    const query = async (sql, ...values) =>
      (await client.query({ name: sql.slice(0, 60), text: numbered(sql), values })).rows;
    return { name: 'PostgreSQL', query, close: () => client.end() };
  }
  const db = new (sqliteDriver())(join(data, 'mastro.sqlite'));
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  const statements = new Map();
  const query = (sql, ...values) => {
    const statement = statements.get(sql) ?? statements.set(sql, db.prepare(sql)).get(sql);
    return statement.reader ? statement.all(values) : statement.run(values);
  };
  return { name: 'SQLite', query, close: () => db.close() };
}

/** Hands each stored text of a campaign to `visit`, in order. */
export async function eachText(store, id, visit) {
  const raw = await openRaw(store);
  const [{ stream, head_seq: head }] = await raw.query('SELECT stream, head_seq FROM streams WHERE campaign = ?', id);
  for (let after = 0; after < head; after += 1000) {
    const rows = await raw.query(
      'SELECT text FROM entries WHERE stream = ? AND seq > ? AND seq <= ? ORDER BY seq',
      stream,
      after,
      after + 1000,
    );
    for (const { text } of rows) visit(text);
  }
  await raw.close();
}

export const readParseAndHash = (store, id) => eachText(store, id, (text) => [JSON.parse(text), hash('sha256', text)]);

export async function eventsOf(store, id) {
  const events = [];
  await eachText(store, id, (text) => events.push(...JSON.parse(text).body.events));
  return events;
}
