import { READ_MODELS } from '../models/index.js';
import { columnsOf, type ColumnType, type Report } from './report.js';

export const REPORTS: readonly Report[] = READ_MODELS.flatMap(({ reports = [] }) => reports);

/** One of `REPORT_NAMES`. */
export type ReportName = string;

export const REPORT_NAMES: readonly ReportName[] = REPORTS.map(({ name }) => name);

export function reportOf(name: ReportName): Report {
  const report = REPORTS.find((each) => each.name === name);
  if (!report) throw new RangeError(`There is no report ${name}.`);
  return report;
}

export function reportColumns(name: ReportName): [name: string, type: ColumnType][] {
  return Object.entries(columnsOf(reportOf(name))).map(([column, [type]]) => [column, type]);
}
