import { type EntityManager, type FindOptionsWhere, LessThanOrEqual } from 'typeorm';
import type { Database } from '#store-sql';
import type { NewRow, ProjectedRow, RowClass } from '../schema/rows.js';

/** Reads and writes the rows of one projection, inside a transaction. */
export class ProjectionWriter {
  constructor(
    private readonly database: Database,
    readonly manager: EntityManager,
    readonly projection: number,
  ) {}

  /** Plain SQL, for what nearly every batch does. Its first `?` is the projection. */
  run<Row>(sql: string, ...params: unknown[]): Promise<Row[]> {
    return this.database.run<Row>(this.manager, sql, [this.projection, ...params]);
  }

  find<Row extends ProjectedRow>(table: RowClass<Row>, where: FindOptionsWhere<Row>): Promise<Row[]> {
    return this.manager.findBy(table, { ...where, projection: this.projection });
  }

  async update<Row extends ProjectedRow>(
    table: RowClass<Row>,
    where: FindOptionsWhere<Row>,
    values: Partial<Row>,
  ): Promise<void> {
    await this.manager.update<ProjectedRow>(table, { ...where, projection: this.projection }, values);
  }

  async delete<Row extends ProjectedRow>(table: RowClass<Row>, where: FindOptionsWhere<Row>): Promise<void> {
    await this.manager.delete(table, { ...where, projection: this.projection });
  }

  /** A correction does this for each entry that it replaces, so it goes round TypeORM's slower query builder. */
  async deleteEqual(table: RowClass, values: Readonly<Record<string, number>>): Promise<void> {
    const { tableName } = this.manager.dataSource.getMetadata(table);
    const conditions = ['projection', ...Object.keys(values)].map((column) => `${column} = ?`);
    await this.run(`DELETE FROM ${tableName} WHERE ${conditions.join(' AND ')}`, ...Object.values(values));
  }

  /** Deletes about so many of the first rows, and says whether there is more to do. */
  async deleteSome(table: RowClass, rows: number): Promise<boolean> {
    const { primaryColumns } = this.manager.dataSource.getMetadata(table);
    const key = primaryColumns.find(({ propertyName }) => propertyName !== 'projection')!.propertyName;
    const last = await this.manager
      .createQueryBuilder(table, 'r')
      .select(`r.${key}`, 'bound')
      .where({ projection: this.projection })
      .orderBy(`r.${key}`)
      .offset(rows)
      .limit(1)
      .getRawOne<{ bound: unknown }>();
    await this.delete(table, last ? { [key]: LessThanOrEqual(last.bound) } : {});
    return last !== undefined || ((await table.compact?.(this.manager)) ?? false);
  }

  /** Every entry passes through here, so it goes round TypeORM's slower query builder. */
  async insert<Row extends ProjectedRow>(table: RowClass<Row>, rows: readonly NewRow<Row>[]): Promise<void> {
    if (rows.length === 0) return;
    const { tableName, columns } = this.manager.dataSource.getMetadata(table);
    const values = rows.map((row) =>
      columns.map(({ propertyName }) =>
        propertyName === 'projection' ? this.projection : row[propertyName as keyof NewRow<Row>],
      ),
    );
    const names = columns.map(({ databaseName }) => databaseName);
    await this.database.insertMany(this.manager, tableName, names, values);
  }
}
