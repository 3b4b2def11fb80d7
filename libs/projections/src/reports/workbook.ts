import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { ReportRow } from '#api';
import { type Column, DECLARATION, MAIN, rowXml, SHEET_END, sheetStart, STYLES } from './worksheet.js';

export interface Sheet {
  name: string;
  columns: readonly Column[];
  /** With their times as `wallClock` gives them. */
  pages: AsyncIterable<ReportRow[]>;
}

/** A sheet holds 1,048,576 rows. It is closed while one more page would still fit. */
const FULL_AT = 1_000_000;

const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** The same rows give the same bytes. */
const FIXED = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true };

function relations(targets: readonly (readonly [type: string, target: string])[]): string {
  const each = targets.map(
    ([type, to], at) => `<Relationship Id="r${at}" Type="${RELATIONS}/${type}" Target="${to}"/>`,
  );
  return `${DECLARATION}<Relationships xmlns="${PACKAGE}/relationships">${each.join('')}</Relationships>`;
}

/** The files that say what a workbook with these sheets holds, by path. */
function contents(names: readonly string[]): Record<string, string> {
  const parts = [...names.map((_, at) => ['worksheet', `sheet${at}.xml`] as const), ['styles', 'styles.xml'] as const];
  const types = [...parts, ['sheet.main', 'workbook.xml']].map(
    ([type, file]) => `<Override PartName="/xl/${file}" ContentType="${TYPE}.${type}+xml"/>`,
  );
  const sheets = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  return {
    'xl/styles.xml': STYLES,
    'xl/workbook.xml': `${DECLARATION}<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(parts),
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    '[Content_Types].xml': `${DECLARATION}<Types xmlns="${PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
  };
}

/** Each worksheet's name and XML, which must be read to its end before the next is asked for. A long one goes on in `NAME 2`. */
function* worksheets(sheets: readonly Sheet[], fullAt: number): Generator<[name: string, xml: AsyncIterable<string>]> {
  for (const { name, columns, pages } of sheets) {
    const source = pages[Symbol.asyncIterator]();
    let page: IteratorResult<ReportRow[], unknown> | undefined;
    const xml = async function* (): AsyncGenerator<string> {
      yield sheetStart(columns);
      page ??= await source.next();
      for (let rows = 0; !page.done && rows < fullAt; page = await source.next()) {
        rows += page.value.length;
        for (const row of page.value) yield rowXml(row, columns);
      }
      yield SHEET_END;
    };
    for (let part = 1; !page?.done; part++) yield [part > 1 ? `${name} ${part}` : name, gathered(xml())];
  }
}

const CHUNK = 64 * 1024;

async function* gathered(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let chunk = '';
  for await (const text of texts) {
    chunk += text;
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** An .xlsx file. Rows are read only as fast as the bytes are taken, and no more once the reader has gone. */
export async function* workbookOf(sheets: readonly Sheet[], fullAt = FULL_AT): AsyncGenerator<Buffer> {
  const { ZipFile } = (await import('yazl')).default;
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fill = async (): Promise<void> => {
    const names: string[] = [];
    for (const [name, xml] of worksheets(sheets, fullAt)) {
      const sheet = Readable.from(xml, { objectMode: false });
      zip.addReadStream(sheet, `xl/sheet${names.length}.xml`, FIXED);
      names.push(name);
      await finished(sheet);
    }
    for (const [path, text] of Object.entries(contents(names))) zip.addBuffer(Buffer.from(text), path, FIXED);
    zip.end();
  };
  zip.on('error', (error: Error) => output.destroy(error));
  fill().catch((error: Error) => output.destroy(error));
  yield* output as AsyncIterable<Buffer>;
}
