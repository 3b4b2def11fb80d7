import { createHash } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { SqlSchema, SqlView } from './database.js';

const isPostgres = (manager: EntityManager): boolean => manager.dataSource.options.type === 'postgres';

/** What the database keeps of a view's definition. PostgreSQL rewrites the SQL, so there it is a digest in a comment. */
function recordOf(manager: EntityManager, { name, select }: SqlView): string {
  return isPostgres(manager) ? createHash('sha256').update(select).digest('hex') : `CREATE VIEW ${name} AS ${select}`;
}

/** The views that are missing, or were made from another definition. */
export async function staleViews(manager: EntityManager, schemas: readonly SqlSchema[]): Promise<SqlView[]> {
  const made = await manager.query<{ name: string; record: string | null }[]>(
    isPostgres(manager)
      ? `SELECT relname AS name, obj_description(oid, 'pg_class') AS record FROM pg_class
         WHERE relkind = 'v' AND pg_table_is_visible(oid)`
      : `SELECT name, sql AS record FROM sqlite_schema WHERE type = 'view'`,
  );
  const records = new Map(made.map(({ name, record }) => [name, record]));
  const views: SqlView[] = [];
  for (const schema of schemas) views.push(...((await schema.views?.(manager)) ?? []));
  return views.filter((view) => records.get(view.name) !== recordOf(manager, view));
}

/** Runs after the migrations, so that a view may use any table. */
export async function makeViews(manager: EntityManager, schemas: readonly SqlSchema[]): Promise<void> {
  for (const view of await staleViews(manager, schemas))
    for (const statement of statementsFor(manager, view)) await manager.query(statement);
}

function statementsFor(manager: EntityManager, view: SqlView): string[] {
  const { name, select, hidesRows, readers = [] } = view;
  if (!isPostgres(manager)) return [`DROP VIEW IF EXISTS ${name}`, recordOf(manager, view)];
  return [
    // Replacing keeps its grants and the views that users have built on it. It can add columns only at the end.
    `CREATE OR REPLACE VIEW ${name} ${hidesRows ? 'WITH (security_barrier)' : ''} AS ${select}`,
    `COMMENT ON VIEW ${name} IS '${recordOf(manager, view)}'`,
    ...readers.map((role) => `GRANT SELECT ON ${name} TO ${manager.dataSource.driver.escape(role)}`),
  ];
}
