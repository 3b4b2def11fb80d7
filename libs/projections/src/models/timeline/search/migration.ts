import type { MigrationInterface, QueryRunner } from 'typeorm';

const ROWID = (row: string): string => `(${row}.projection << 32) + ${row}.block`;

const INDEXES = {
  // Without fastupdate, no search has to read through a list of pending terms.
  postgres: [
    `CREATE INDEX projected_search ON projected_search_blocks
     USING gin ((string_to_array(terms, ' ') COLLATE "C")) WITH (fastupdate = off)`,
  ],
  sqlite: [
    `CREATE VIRTUAL TABLE projected_search USING fts5(terms, content='', detail=none, columnsize=0, tokenize=ascii)`,
    `CREATE TRIGGER projected_search_insert AFTER INSERT ON projected_search_blocks BEGIN
       INSERT INTO projected_search (rowid, terms) VALUES (${ROWID('new')}, new.terms);
     END`,
    // FTS5 keeps deleted terms until it merges its segments, and a deleted campaign must leave nothing in the file.
    `CREATE TRIGGER projected_search_delete AFTER DELETE ON projected_search_blocks BEGIN
       INSERT INTO projected_search (projected_search, rowid, terms) VALUES ('delete', ${ROWID('old')}, old.terms);
       INSERT INTO projected_search (projected_search) SELECT 'optimize'
       WHERE NOT EXISTS (SELECT 1 FROM projected_search_blocks WHERE projection = old.projection);
     END`,
  ],
};

/** The database's own index takes the place of the Bloom filters. PostgreSQL needs no extension for it. */
export class FullTextSearch1700000003001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE projected_sieves');
    await runner.query(
      `CREATE TABLE projected_search_blocks (projection integer NOT NULL, block integer NOT NULL, terms text NOT NULL,
       PRIMARY KEY (projection, block))`,
    );
    for (const sql of INDEXES[runner.dataSource.options.type === 'postgres' ? 'postgres' : 'sqlite'])
      await runner.query(sql);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE projected_search_blocks');
    await runner.query('DROP TABLE IF EXISTS projected_search');
    await runner.query(
      `CREATE TABLE projected_sieves (projection integer NOT NULL, level integer NOT NULL, block integer NOT NULL,
       bits text NOT NULL, PRIMARY KEY (projection, level, block))`,
    );
  }
}
