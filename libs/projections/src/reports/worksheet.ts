// The XML of an .xlsx file's sheets (ECMA-376). Text is written inline, so that nothing is kept from row to row.

import type { ReportRow } from '#api';
import type { ColumnType } from './report.js';

export type Column = [name: string, type: ColumnType];

export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';

/** Places in the `cellXfs` below. */
const STYLE = { heading: 1, time: 2, day: 3 };

export const STYLES = `${DECLARATION}<styleSheet xmlns="${MAIN}">
<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd\\ hh:mm"/><numFmt numFmtId="165" formatCode="yyyy\\-mm\\-dd"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="4"><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1"/><xf xfId="0" numFmtId="164" applyNumberFormat="1"/><xf xfId="0" numFmtId="165" applyNumberFormat="1"/></cellXfs>
</styleSheet>`;

const DAY = 86_400_000;
const EPOCH = Date.UTC(1899, 11, 30);
/** Spreadsheets disagree on the days before March 1900, so those stay text. */
const FIRST_DAY = 61;
const LAST_DAY = (Date.UTC(10_000, 0, 1) - EPOCH) / DAY;
const LONGEST_TEXT = 32_767;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** What XML cannot hold is written `_xHHHH_`, and so is the `_` of a text that looks like that. */
const UNFIT = /[&<>\p{Cs}\uFFFE\uFFFF]|(?![\t\n])\p{Cc}|_(?=x[0-9a-fA-F]{4}_)/gu;

const escaped = (text: string): string =>
  text.replace(
    UNFIT,
    (found) => ENTITIES[found] ?? `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

/** Never a formula, whatever it begins with. */
const textCell = (text: string, style = 0): string =>
  `<c t="inlineStr" s="${style}"><is><t xml:space="preserve">${escaped(text.slice(0, LONGEST_TEXT))}</t></is></c>`;

const isDate = ([name, type]: Column): boolean => type === 'time' || name === 'session_date';

/** From `2026-01-09 21:00:00` or `2026-01-09`. */
function dateCell(text: string): string {
  const [day, time] = text.split(' ');
  const days = (Date.parse(`${day}T${time ?? '00:00'}Z`) - EPOCH) / DAY;
  if (!(days >= FIRST_DAY && days < LAST_DAY)) return textCell(text);
  return `<c s="${time ? STYLE.time : STYLE.day}"><v>${days}</v></c>`;
}

function cell(value: ReportRow[string] | undefined, column: Column): string {
  if (typeof value === 'string') return isDate(column) ? dateCell(value) : textCell(value);
  if (typeof value === 'boolean') return `<c t="b"><v>${Number(value)}</v></c>`;
  return Number.isFinite(value) ? `<c><v>${value}</v></c>` : '<c/>';
}

export const rowXml = (row: ReportRow, columns: readonly Column[]): string =>
  `<row>${columns.map((column) => cell(row[column[0]], column)).join('')}</row>`;

/** Up to the first row of data. The headings stay in view, and a column is wide enough for its dates. */
export function sheetStart(columns: readonly Column[]): string {
  const widths = columns.map(([name, type], at) => {
    const width = Math.max(name.length + 3, type === 'text' || type === 'time' ? 18 : 10);
    return `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`;
  });
  const frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  return `${DECLARATION}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews>
<cols>${widths.join('')}</cols><sheetData><row>${columns.map(([name]) => textCell(name, STYLE.heading)).join('')}</row>`;
}

export const SHEET_END = '</sheetData></worksheet>';
