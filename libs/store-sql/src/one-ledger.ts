import { StoreUnavailable } from '#ledger';
import type { Database } from './database/database.js';

const HOW_TO_MOVE =
  'To change stores, back up with the old settings and restore into an empty database or data folder.';

/** A database's members and reports are those of one ledger. With the other, its campaigns would seem to be gone. */
export async function checkLedgerOf(database: Database, usesKurrent: boolean): Promise<void> {
  const hasAny = async (rows: string): Promise<boolean> =>
    (await database.query(`SELECT 1 FROM ${rows} LIMIT 1`)).length > 0;
  if (usesKurrent) {
    if (!(await hasAny('streams WHERE campaign IS NOT NULL'))) return;
    throw new StoreUnavailable(
      `This database holds campaigns of its own, which MASTRO_KURRENTDB_URL would hide. Unset it. ${HOW_TO_MOVE}`,
    );
  }
  const hasIndex = await database.read(({ queryRunner }) => queryRunner!.hasTable('kurrent_index'));
  if (hasIndex && (await hasAny('kurrent_index')))
    throw new StoreUnavailable(`This database’s campaigns are in KurrentDB. Set MASTRO_KURRENTDB_URL. ${HOW_TO_MOVE}`);
}
