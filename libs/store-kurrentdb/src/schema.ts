import { Column, Entity, type MigrationInterface, PrimaryColumn, type QueryRunner } from 'typeorm';
import type { SqlSchema } from '#store-sql';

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
    await runner.query(`CREATE TABLE kurrent_index (
      stream text NOT NULL, seq integer NOT NULL, hash text NOT NULL,
      after_revision integer NOT NULL, last_revision integer NOT NULL, retry_key text, corrects integer NOT NULL,
      PRIMARY KEY (stream, seq))`);
    await runner.query('CREATE INDEX kurrent_by_key ON kurrent_index (stream, retry_key) WHERE retry_key IS NOT NULL');
    await runner.query('CREATE INDEX kurrent_that_correct ON kurrent_index (stream, seq) WHERE corrects = 1');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable('kurrent_index');
  }
}

export const KURRENT_SCHEMA: SqlSchema = { entities: [IndexRow], migrations: [KurrentIndex1700000000001] };
