import { type Options, stringify } from 'csv-stringify/sync';
import type { ReportRow } from '#api';

export interface CsvStyle {
  separator?: 'comma' | 'semicolon';
  decimal?: 'point' | 'comma';
}

/** A spreadsheet would run text that begins like this as a formula. */
const FORMULA = /^[=+\-@\t\r]/;

/** Tells a spreadsheet that the file is UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

export async function* csvOf(
  columns: readonly string[],
  pages: AsyncIterable<ReportRow[]>,
  { separator, decimal }: CsvStyle = {},
): AsyncGenerator<string> {
  const options: Options = {
    columns,
    delimiter: separator === 'semicolon' ? ';' : ',',
    record_delimiter: 'windows',
    // Whichever separator the spreadsheet assumes, no part of a text may start a cell of its own.
    quoted_match: /[;\t\r\n]/,
    cast: {
      string(text) {
        const value = FORMULA.test(text) ? `'${text}` : text;
        // A cell with options of its own is much slower to write.
        return text.includes(',') ? { value, quoted: true } : value;
      },
      number: (value) => (decimal === 'comma' ? String(value).replace('.', ',') : String(value)),
      boolean: String,
    },
  };
  let header = BYTE_ORDER_MARK + stringify([], { ...options, header: true });
  for await (const rows of pages) {
    yield header + stringify(rows, options);
    header = '';
  }
}
