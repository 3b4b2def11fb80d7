import { Column, Entity, type MigrationInterface, PrimaryColumn, type QueryRunner } from 'typeorm';
import { type Database, lockMigrations, type SqlSchema } from '#store-sql';

/** Where an entry lies in its stream: its events have `after < revision <= upTo`. */
@Entity('kurrent_index')
export class IndexRow {
  @PrimaryColumn('text') stream!: string;
  @PrimaryColumn('integer') seq!: number;
  @Column('text') hash!: string;
  @Column('integer', { name: 'after_revision' }) after!: number;
  @Column('integer', { name: 'last_revision' }) upTo!: number;
  @Column('text', { name: 'retry_key', nullable: true }) retryKey!: string | null;
  /** 1 if the entry replaces others. */
  @Column('integer') corrects!: number;
}

class KurrentIndex1700000000001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`CREATE TABLE IF NOT EXISTS kurrent_index (
      stream text NOT NULL, seq integer NOT NULL, hash text NOT NULL,
      after_revision integer NOT NULL, last_revision integer NOT NULL, retry_key text, corrects integer NOT NULL,
      PRIMARY KEY (stream, seq))`);
    await runner.query(
      'CREATE INDEX IF NOT EXISTS kurrent_by_key ON kurrent_index (stream, retry_key) WHERE retry_key IS NOT NULL',
    );
    await runner.query(
      'CREATE INDEX IF NOT EXISTS kurrent_that_correct ON kurrent_index (stream, seq) WHERE corrects = 1',
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable('kurrent_index');
  }
}

/** Its number is early, so that a server without KurrentDB does not take the database for a later version's. */
class KurrentCampaigns1700000000002 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    if (await runner.hasTable('kurrent_campaigns')) return;
    await runner.query(`CREATE TABLE kurrent_campaigns (
      stream text PRIMARY KEY, id text NOT NULL, state text NOT NULL, name text, origin text,
      seq integer NOT NULL, hash text NOT NULL)`);
    await runner.query(`CREATE TABLE kurrent_losses (
      stream text NOT NULL, hash text NOT NULL, seq integer NOT NULL, kept_up_to integer NOT NULL,
      PRIMARY KEY (stream, hash))`);

    // Earlier versions kept a campaign's id only with its read models. Without them, the stream's name stands for it.
    const insert = 'INSERT INTO kurrent_campaigns (stream, id, state, seq, hash)';
    if (await runner.hasTable('projections'))
      await runner.query(`${insert} SELECT stream, campaign, 'own', CASE WHEN seq > 0 THEN seq ELSE 0 END, hash
        FROM projections WHERE status = 'live'`);
    await runner.query(`${insert} SELECT DISTINCT stream, stream, 'claiming', 0, '' FROM kurrent_index
      WHERE stream NOT IN (SELECT stream FROM kurrent_campaigns)`);
    await runner.query(`UPDATE kurrent_campaigns
      SET origin = (SELECT hash FROM kurrent_index i WHERE i.stream = kurrent_campaigns.stream AND i.seq = 1)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable('kurrent_losses');
    await runner.dropTable('kurrent_campaigns');
  }
}

const MIGRATIONS = [KurrentIndex1700000000001, KurrentCampaigns1700000000002];

export const KURRENT_SCHEMA: SqlSchema = { entities: [IndexRow], migrations: MIGRATIONS };

/**
 * The backup before an upgrade opens the store on an earlier version's tables, and would overwrite their evidence of a
 * loss. So the store's own tables, which an earlier version ignores, are made ahead of the other migrations.
 */
export async function makeTablesIfMissing(database: Database): Promise<void> {
  if (await database.read(({ queryRunner }) => queryRunner!.hasTable('kurrent_campaigns'))) return;
  await database.write(async (manager) => {
    await lockMigrations(database, manager);
    for (const Migration of MIGRATIONS) await new Migration().up(manager.queryRunner!);
  });
}
