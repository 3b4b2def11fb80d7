import { type ColumnType, REPORT_NAMES, reportColumns } from '#projections';
import type { JsonObject } from '#ruleset';
import {
  ANYTHING,
  BOOLEAN,
  INTEGER,
  listOf,
  NUMBER,
  object,
  orNull,
  ref,
  TEXT,
  TIME,
} from '../openapi/schema-parts.js';

const TYPES: Record<ColumnType, JsonObject> = {
  text: TEXT,
  integer: INTEGER,
  number: NUMBER,
  time: TIME,
  flag: BOOLEAN,
};

const ROWS = REPORT_NAMES.map((name): [string, JsonObject] => [
  `ReportRow.${name}`,
  object(Object.fromEntries(reportColumns(name).map(([column, type]) => [column, orNull(TYPES[type])]))),
]);

const LINES = listOf(object({ seq: INTEGER, text: TEXT }));

export const REPORT_SCHEMAS: Record<string, JsonObject> = {
  ...Object.fromEntries(ROWS),
  ReportRow: { anyOf: ROWS.map(([name]) => ref(name)) },
  ReportLink: object({ id: TEXT, name: TEXT, createdAt: TIME }, { path: TEXT }),
  Recap: object({
    session: ref('Session'),
    notes: LINES,
    turningPoints: LINES,
    loot: LINES,
    changes: listOf(object({ character: TEXT, name: TEXT, field: TEXT, label: TEXT, from: ANYTHING, to: ANYTHING })),
    markdown: TEXT,
  }),
};
