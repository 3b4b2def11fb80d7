import { refuseLog, shown } from '../faults.js';
import type { LogFile } from '../files/log-file.js';
import { linesIn } from '../files/text.js';
import { msg } from '../locales/index.js';
import { type Fields, isFields, parsed } from '../values.js';

/** Each line's document, or nothing for a damaged line. A later one replaces an earlier one of the same id, or deletes it. */
export async function* nedbDocuments(file: LogFile): AsyncGenerator<Fields | undefined> {
  let number = 0;
  for await (const { line, isLast } of linesIn(file)) {
    number++;
    if (!line.trim()) continue;
    const document = parsed(line);
    if (isLast && document === undefined) {
      refuseLog(
        'log-cut-short',
        msg('{file} is cut short, in line {line}. Copy it again, or remove that line from a copy.', {
          file: shown(file.path),
          line: number,
        }),
      );
    }
    if (!isFields(document)) yield undefined;
    else if (!document.$$indexCreated && !document.$$indexRemoved) yield document;
  }
}
