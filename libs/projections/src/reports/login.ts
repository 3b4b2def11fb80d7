import pg from 'pg';
import type { CampaignRef } from '#ledger';
import { refuse } from '#ruleset';
import type { Database } from '#store-sql';
import { msg } from '../locales/index.js';
import { REPORT_LOGIN_MARK, TABLE_VIEWS } from './views.js';

interface Place {
  database: string;
  schema: string;
  mayMakeRoles: boolean;
}

/**
 * Makes a PostgreSQL login that reads the table's report views and nothing else, or gives it a new password. It reads
 * only `campaigns`, or all if that is empty, and keeps its limits if that is left out. Gives the ids that it is limited to.
 */
export function makeReportLogin(
  database: Database,
  name: string,
  password: string,
  campaigns?: readonly CampaignRef[],
): Promise<string[]> {
  return database.write(async (manager) => {
    const run = <Row>(sql: string, ...params: unknown[]): Promise<Row[]> => database.run<Row>(manager, sql, params);
    const [place] = await run<Place>(
      `SELECT current_database() AS database, current_schema() AS schema, rolsuper OR rolcreaterole AS "mayMakeRoles"
       FROM pg_roles WHERE rolname = current_user`,
    );
    const [known] = await run<{ mark: string | null }>(
      `SELECT shobj_description(oid, 'pg_authid') AS mark FROM pg_roles WHERE rolname = ?`,
      name,
    );
    if (!place!.mayMakeRoles) refuseForLackOfRights();
    // No other role may have its password or its rights changed by mistake.
    if (known && known.mark !== REPORT_LOGIN_MARK) refuseTaken(name);

    const role = pg.escapeIdentifier(name);
    for (const statement of [
      ...(known ? [] : [`CREATE ROLE ${role} NOINHERIT`, `COMMENT ON ROLE ${role} IS '${REPORT_LOGIN_MARK}'`]),
      `ALTER ROLE ${role} LOGIN PASSWORD ${pg.escapeLiteral(password)}`,
      `ALTER ROLE ${role} SET default_transaction_read_only = on`,
      `GRANT CONNECT ON DATABASE ${pg.escapeIdentifier(place!.database)} TO ${role}`,
      `GRANT USAGE ON SCHEMA ${pg.escapeIdentifier(place!.schema)} TO ${role}`,
      `REVOKE ALL ON ALL TABLES IN SCHEMA ${pg.escapeIdentifier(place!.schema)} FROM ${role}`,
      `GRANT SELECT ON ${TABLE_VIEWS.join(', ')} TO ${role}`,
    ])
      await manager.query(statement);

    const readable = await run<{ name: string }>(
      `SELECT relname AS name FROM pg_class
       WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema()) AND relkind IN ('r', 'v')
         AND has_any_column_privilege(CAST(? AS name), oid, 'SELECT')`,
      name,
    );
    const more = readable.map((table) => table.name).filter((table) => !TABLE_VIEWS.includes(table));
    if (more.length > 0) refuseTooOpen(more.sort().join(', '));

    if (campaigns) await run('DELETE FROM login_campaigns WHERE login = ?', name);
    for (const { id, stream } of campaigns ?? [])
      await run('INSERT INTO login_campaigns VALUES (?, ?, ?) ON CONFLICT DO NOTHING', name, stream, id);
    const limits = await run<{ campaign: string }>('SELECT campaign FROM login_campaigns WHERE login = ?', name);
    return limits.map(({ campaign }) => campaign).sort();
  });
}

function refuseForLackOfRights(): never {
  refuse(
    'cannot-make-logins',
    [],
    msg(
      'The user in MASTRO_DATABASE_URL may not make logins. Run this once as a user with CREATEROLE who owns the tables, or as a superuser.',
    ),
  );
}

function refuseTaken(name: string): never {
  refuse(
    'login-taken',
    [],
    msg('PostgreSQL already has a role {name} that was not made for reports. Choose another name.', { name }),
  );
}

function refuseTooOpen(tables: string): never {
  refuse(
    'database-too-open',
    [],
    msg('No login was made: it could also read {tables}. Revoke what PUBLIC was granted on them, and try again.', {
      tables,
    }),
  );
}
