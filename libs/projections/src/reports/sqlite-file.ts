import type { ReportRow } from '#api';
import { sqliteDriver } from '#store-sql';
import { REPORT_NAMES, reportColumns, type ReportName } from './catalogue.js';
import type { ColumnType } from './report.js';

/** In the file's header, to tell it from a database that must not be replaced: "LMrp". */
const APPLICATION_ID = 0x4c4d7270;
const APPLICATION_ID_AT = 68;
export const REPORT_FILE_HEADER = APPLICATION_ID_AT + 4;

/** Given a file's first `REPORT_FILE_HEADER` bytes. */
export const isReportFile = (header: Buffer): boolean =>
  header.length >= REPORT_FILE_HEADER && header.readInt32BE(APPLICATION_ID_AT) === APPLICATION_ID;

const TYPES: Record<ColumnType, string> = {
  text: 'text',
  time: 'text',
  integer: 'integer',
  flag: 'integer',
  number: 'real',
};

/** Makes a new SQLite file with a table for each report, named as its view is, and holding these pages of rows. */
export async function writeReportFile(
  path: string,
  pages: AsyncIterable<[name: ReportName, rows: ReportRow[]]>,
): Promise<void> {
  const file = new (sqliteDriver())(path);
  try {
    file.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA journal_mode = MEMORY; BEGIN`);
    for (const name of REPORT_NAMES) {
      const columns = reportColumns(name).map(([column, type]) => `"${column}" ${TYPES[type]}`);
      file.exec(`CREATE TABLE report_${name} (${columns.join(', ')})`);
      file.exec(`CREATE INDEX report_${name}_campaign ON report_${name} (campaign)`);
    }
    for await (const [name, rows] of pages) {
      const columns = reportColumns(name);
      const insert = file.prepare(`INSERT INTO report_${name} VALUES (${columns.map(() => '?').join(', ')})`);
      for (const row of rows)
        insert.run(columns.map(([column, type]) => (type === 'flag' ? Number(row[column]) : row[column])));
    }
    file.exec('COMMIT');
  } finally {
    file.close();
  }
}
