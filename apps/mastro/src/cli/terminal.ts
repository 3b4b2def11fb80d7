// Everything that is printed comes through here, so that users' text cannot drive the terminal or pass for a line of ours.

const BREAKS = /\r\n|[\t\n\r\u2028\u2029]/g;
/** Control characters, line separators, and the overrides that reorder the text after them. */
const CONTROLS = /[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu;

/** The text on one line, with a mark in place of each control character. */
export function printable(text: string): string {
  return text.replace(BREAKS, ' ').replace(CONTROLS, '\uFFFD');
}

/** JSON with the same value. `JSON.stringify` escapes only the controls below U+0020. */
export function printableJson(json: string): string {
  return json.replace(CONTROLS, (control) =>
    control < ' ' ? control : `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** CSV has no escapes. Tabs and line ends are kept, since a spreadsheet shows them; a lone CR would overwrite a line. */
export function printableCsv(csv: string): string {
  return csv
    .replace(/\r(?!\n)/g, '\n')
    .replace(CONTROLS, (control) => ('\t\r\n'.includes(control) ? control : '\uFFFD'));
}

const textOf = (lines: readonly string[]): string => `${lines.map(printable).join('\n')}\n`;

/** Each argument is one line. */
export function print(...lines: string[]): void {
  process.stdout.write(textOf(lines));
}

export function warn(...lines: string[]): void {
  process.stderr.write(textOf(lines));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${printableJson(JSON.stringify(value, null, 2))}\n`);
}

export function printJsonLines(values: readonly unknown[]): void {
  process.stdout.write(printableJson(values.map((value) => `${JSON.stringify(value)}\n`).join('')));
}

const REDRAW_MS = 100;

/** One line on standard error that long work keeps up to date, on a terminal only. */
export class ProgressLine {
  private drawnAt = Date.now();

  show(what: string, done: number, total?: number): void {
    if (!process.stderr.isTTY || Date.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = Date.now();
    process.stderr.write(
      `\r\x1b[K${printable(what)}: ${done}${total ? ` of ${total} (${Math.floor((100 * done) / total)}%)` : ''}`,
    );
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}

export async function withProgress<T>(work: (line: ProgressLine) => Promise<T>): Promise<T> {
  const line = new ProgressLine();
  try {
    return await work(line);
  } finally {
    line.clear();
  }
}

/** Rows with their columns lined up. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = rows.reduce<number[]>(
    (most, row) => row.map((cell, column) => Math.max(most[column] ?? 0, cell.length)),
    [],
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
