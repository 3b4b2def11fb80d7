import { type ColumnType, REPORT_NAMES, reportColumns } from '#projections';
import type { JsonObject } from '#ruleset';
import { objectOf, oneOfTexts, ref } from './json-schema.js';

const COLUMN_TYPES: Record<ColumnType, JsonObject> = {
  text: { type: 'string' },
  integer: { type: 'integer' },
  number: { type: 'number' },
  time: { type: 'string', format: 'date-time' },
  flag: { type: 'boolean' },
};

const nullable = (schema: JsonObject): JsonObject => ({ anyOf: [schema, { type: 'null' }] });

/** The schemas that come from the reports' own definitions. */
export function reportSchemas(): Record<string, JsonObject> {
  const rows = REPORT_NAMES.map((name): [string, JsonObject] => [
    `ReportRow.${name}`,
    objectOf(Object.fromEntries(reportColumns(name).map(([column, type]) => [column, nullable(COLUMN_TYPES[type])]))),
  ]);
  return {
    ...Object.fromEntries(rows),
    ReportRow: { anyOf: rows.map(([name]) => ref(name)) },
    ReportName: oneOfTexts(...REPORT_NAMES),
    ReportFile: oneOfTexts(...REPORT_NAMES.flatMap((name) => [`${name}.csv`, `${name}.json`]), 'reports.xlsx'),
  };
}
