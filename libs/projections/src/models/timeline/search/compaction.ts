// FTS5 keeps deleted terms until it merges its segments, and a deleted campaign must leave nothing in the file.
// Merging them all in one statement would stop every campaign for seconds, so it is done some pages at a time.

import type { EntityManager, MigrationInterface, QueryRunner } from 'typeorm';

const PAGES_AT_ONCE = 50;

const isSqlite = ({ dataSource }: EntityManager | QueryRunner): boolean => dataSource.options.type !== 'postgres';

/** Says whether more is left. A negative number of pages merges segments of any size, as `optimize` does. */
export async function compactIndex(manager: EntityManager): Promise<boolean> {
  if (!isSqlite(manager)) return false;
  const changes = async (): Promise<number> =>
    (await manager.query<{ n: number }[]>('SELECT total_changes() AS n'))[0]!.n;
  const before = await changes();
  await manager.query(`INSERT INTO projected_search (projected_search, rank) VALUES ('merge', -${PAGES_AT_ONCE})`);
  // The statement itself counts as one.
  return (await changes()) - before > 1;
}

async function replaceTrigger(runner: QueryRunner, more: string): Promise<void> {
  if (!isSqlite(runner)) return;
  await runner.query('DROP TRIGGER projected_search_delete');
  await runner.query(`CREATE TRIGGER projected_search_delete AFTER DELETE ON projected_search_blocks BEGIN
    INSERT INTO projected_search (projected_search, rowid, terms)
    VALUES ('delete', (old.projection << 32) + old.block, old.terms); ${more} END`);
}

export class GradualCompaction1700000009401 implements MigrationInterface {
  up(runner: QueryRunner): Promise<void> {
    return replaceTrigger(runner, '');
  }

  down(runner: QueryRunner): Promise<void> {
    return replaceTrigger(
      runner,
      `INSERT INTO projected_search (projected_search) SELECT 'optimize'
       WHERE NOT EXISTS (SELECT 1 FROM projected_search_blocks WHERE projection = old.projection);`,
    );
  }
}
