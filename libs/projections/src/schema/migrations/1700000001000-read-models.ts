import type { MigrationInterface, QueryRunner } from 'typeorm';

const INT = 'integer NOT NULL';
const TEXT = 'text NOT NULL';
const MAYBE_FIGURE = 'double precision';
const FIGURE = `${MAYBE_FIGURE} NOT NULL`;
const STANDING = `seq ${INT}, n ${INT}, place ${INT}`;
const ABOUT = `${STANDING}, character ${TEXT}, name ${TEXT}`;

/** Each table's key and columns, after `projection`. */
const TABLES: Record<string, [key: string, columns: string]> = {
  entries: [
    'seq',
    `seq ${INT}, session integer, recorded_at ${TEXT}, played_at text, actor ${TEXT}, hidden ${INT}, voided_by integer,
     tags ${TEXT}, words ${TEXT}, changes text, npc_changes text`,
  ],
  sieves: ['level, block', `level ${INT}, block ${INT}, bits ${TEXT}`],
  sessions: [
    'session',
    `session ${INT}, title text, present text, first_seq ${INT}, last_seq integer, started_at ${TEXT}, ended_at text`,
  ],
  characters: ['character', `character ${TEXT}, name ${TEXT}, kind ${TEXT}, seen_seq ${INT}, seen_as text`],
  mentions: ['seq, character', `seq ${INT}, character ${TEXT}, name ${TEXT}`],
  remarks: ['dispute, seq', `dispute ${INT}, seq ${INT}, entry integer, verdict text, text ${TEXT}`],
  settings: ['seq, n', `${STANDING}, settings ${TEXT}`],
  damage: ['seq, n', `${ABOUT}, attacker text, track ${TEXT}, amount ${FIGURE}`],
  tests: [
    'seq, n',
    `${ABOUT}, kind ${TEXT}, target text, skill text, result ${MAYBE_FIGURE}, difficulty ${MAYBE_FIGURE}, outcome text`,
  ],
  rises: ['seq, n', `${ABOUT}, skill ${TEXT}, level ${FIGURE}`],
  loot: ['seq, n', `${ABOUT}, item ${TEXT}, item_name ${TEXT}`],
  appraisals: ['seq, n', `${STANDING}, item ${TEXT}, value ${FIGURE}, bonus ${FIGURE}`],
  rolls: [
    'seq, n',
    `seq ${INT}, n ${INT}, character text, name ${TEXT}, kind ${TEXT}, count ${INT}, sides ${INT},
     total ${MAYBE_FIGURE}, expected ${MAYBE_FIGURE}, source ${TEXT}`,
  ],
  luck: [
    'audience, actor, source',
    `audience ${TEXT}, actor ${TEXT}, source ${TEXT}, dice ${TEXT}, rolls ${INT}, voided ${INT}, total ${FIGURE},
     expected ${FIGURE}, z_score ${MAYBE_FIGURE}, p_value ${FIGURE}`,
  ],
  sheets: ['session, character', `session ${INT}, character ${TEXT}, name ${TEXT}, kind ${TEXT}, digest ${TEXT}`],
  figures: ['digest, n', `digest ${TEXT}, n ${INT}, field ${TEXT}, value ${FIGURE}`],
};

/** SQLite is quicker when small rows live in their key's tree, and slower when large ones do. */
const LARGE_ROWS = ['entries', 'sieves', 'remarks', 'settings'];

export class CreateReadModels1700000001000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const isPostgres = runner.dataSource.options.type === 'postgres';
    const id = isPostgres ? 'serial PRIMARY KEY' : 'integer PRIMARY KEY AUTOINCREMENT NOT NULL';
    await runner.query(
      `CREATE TABLE projections (id ${id}, stream ${TEXT}, campaign ${TEXT}, version ${TEXT}, status ${TEXT},
       seq ${INT}, hash ${TEXT})`,
    );
    await runner.query(`CREATE UNIQUE INDEX projections_live ON projections (stream) WHERE status = 'live'`);
    for (const [name, [key, columns]] of Object.entries(TABLES)) {
      const layout = isPostgres || LARGE_ROWS.includes(name) ? '' : 'WITHOUT ROWID';
      await runner.query(
        `CREATE TABLE projected_${name} (projection ${INT}, ${columns}, PRIMARY KEY (projection, ${key})) ${layout}`,
      );
    }
    await runner.query('CREATE INDEX projected_appraisals_item ON projected_appraisals (projection, item, place)');
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const name of Object.keys(TABLES)) await runner.query(`DROP TABLE projected_${name}`);
    await runner.query('DROP TABLE projections');
  }
}
