import type { ReadModel } from '../../read-model.js';
import { projectMovements } from './project.js';
import { report } from './report.js';
import { TransferRow, Transfers1700000007301 } from './rows.js';

/** Every movement of money and items. At any moment, what came to a holder less what left is what the sheet has. */
export const transfers: ReadModel = {
  name: 'transfers',
  version: 1,
  tables: [TransferRow],
  migrations: [Transfers1700000007301],
  reports: [report],

  project(batch) {
    for (const context of batch.entries) projectMovements(batch, context);
  },
};
