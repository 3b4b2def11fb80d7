import type { EntityManager, EntityMetadata } from 'typeorm';
import type { Database } from '#store-sql';
import type { Projected } from '../schema/entities.js';

export type Table<Row extends Projected = Projected> = new () => Row;
export type NewRow<Row extends Projected> = Omit<Row, 'projection'>;

/** Writes to one projection within a transaction. */
export class Ink {
  constructor(
    private readonly database: Database,
    readonly manager: EntityManager,
    readonly projection: number,
  ) {}

  /** The first `?` of `sql` is the projection. */
  run<Row>(sql: string, ...params: unknown[]): Promise<Row[]> {
    return this.database.run<Row>(this.manager, sql, [this.projection, ...params]);
  }

  /** `change` is what follows `SET`, and `where` what narrows the projection's rows. */
  async update(state: Table, change: string, where: string, values: unknown[], keys: unknown[]): Promise<void> {
    const sql = `UPDATE ${this.describe(state).tableName} SET ${change} WHERE projection = ? AND ${where}`;
    await this.database.run(this.manager, sql, [...values, this.projection, ...keys]);
  }

  async remove(state: Table, where: string, ...keys: unknown[]): Promise<void> {
    await this.run(`DELETE FROM ${this.describe(state).tableName} WHERE projection = ? AND ${where}`, ...keys);
  }

  async insert<Row extends Projected>(state: Table<Row>, rows: readonly NewRow<Row>[]): Promise<void> {
    if (rows.length === 0) return;
    const { tableName, columns } = this.describe(state);
    const values = rows.map((row) =>
      columns.map(({ propertyName }) =>
        propertyName === 'projection' ? this.projection : row[propertyName as keyof NewRow<Row>],
      ),
    );
    const names = columns.map(({ databaseName }) => databaseName);
    await this.database.insertMany(this.manager, tableName, names, values);
  }

  describe(state: Table): EntityMetadata {
    return this.manager.dataSource.getMetadata(state);
  }
}
