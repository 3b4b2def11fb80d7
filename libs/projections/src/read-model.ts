import type { Batch } from './projecting/batch.js';
import type { Report } from './reports/report.js';
import type { RowClass } from './schema/rows.js';

/** Some SQL tables, and how entries fill them. Each is a folder in `models` and a line in `models/index.ts`. */
export interface ReadModel {
  name: string;
  /** Raise it whenever the same entries would give other rows. This model alone is then made again. */
  version: number;
  tables: readonly RowClass[];
  /** They make or change its tables. The shared migrations in `schema/migrations` run first. */
  migrations?: readonly NewableFunction[];
  /**
   * Adds to the batch the writes that its entries come to. It may read the tables of a model listed before it, but
   * only for what held at the batch's entries: when it is made again alone, the others are far ahead.
   */
  project(batch: Batch): void | Promise<void>;
  reports?: readonly Report[];
}
