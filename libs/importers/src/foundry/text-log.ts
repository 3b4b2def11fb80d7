import { createHash } from 'node:crypto';
import { DateTime } from 'luxon';
import { refuseLog, shown } from '../faults.js';
import type { LogFile } from '../files/log-file.js';
import { linesIn, MOST_IN_A_RECORD, refuseLongRecord } from '../files/text.js';
import { msg } from '../locales/index.js';
import type { LoggedRoll } from '../message.js';
import type { Reading } from '../reading.js';
import { numberOf } from '../values.js';

/** `[3/9/2024, 9:05:07 PM] Ada` */
export const HEADER = /^\[(\d{1,2})\/(\d{1,2})\/(\d{4}),?\s+(\d{1,2}):(\d\d):(\d\d)\s*([AP]M)?\](.*)$/im;
const SEPARATOR = '-'.repeat(27);
/** `1d6 + 3 = 5 + 3 = 8`, or the same without the middle. */
const ROLL = /^([^=]{1,500}(?:[<>]?=\d[^=]{0,200}){0,5}?) = (?:([-+*/%().\d\s]{1,500}) = )?(-?\d+(?:\.\d+)?)$/;

function timeOf(header: RegExpExecArray, zone: string): DateTime {
  const [month, day, year, hours = 0, minute, second] = header.slice(1, 7).map(Number);
  const half = header[7]?.toUpperCase();
  const hour = half ? (hours % 12) + (half === 'PM' ? 12 : 0) : hours;
  return DateTime.fromObject({ year, month, day, hour, minute, second }, { zone });
}

/** The log gives only each term's sum. That is a face where the term is one plain die. */
function rollIn(line: string, reading: Reading): LoggedRoll | undefined {
  const [, formula = '', sums = '', total] = ROLL.exec(line) ?? [];
  if (!/(?<![a-z])d(\d|f\b)/i.test(formula)) return undefined;
  const [terms, values] = [formula.replace(/\[[^\]]*\]/g, '').split(' '), sums.split(' ')];
  const dice = (terms.length === values.length ? terms : []).flatMap((term, index) => {
    const sides = /^1?d(\d+)$/i.exec(term)?.[1];
    return sides ? reading.term(Number(sides), [{ face: numberOf(values[index]) }]) : [];
  });
  return { formula, total: Number(total), dice };
}

/** What Foundry's "Export Chat Log" writes. */
export async function readTextLog(file: LogFile, reading: Reading): Promise<void> {
  const { timeZone } = reading.options;
  reading.formats.add('foundry-text');
  reading.hasUnmarkedWhispers = true;
  reading.warn(
    msg('A text log names no time zone, so its times are read as {timeZone}. It has the faces of single dice only.', {
      timeZone,
    }),
  );
  const repeats = new Map<string, number>();
  let open: { header: RegExpExecArray; time: number; lines: string[]; size: number } | undefined;

  const finish = (): void => {
    if (!open) return;
    const { header, time, lines } = open;
    if (lines.at(-1) === SEPARATOR) lines.pop();
    const speaker = header[8]!.trim();
    // The log has no ids, so a message is known by what it says and by how often that has been said in the same second.
    const hash = createHash('sha256')
      .update(JSON.stringify([header.slice(1, 8), speaker, lines]))
      .digest('base64');
    repeats.set(hash, (repeats.get(hash) ?? 0) + 1);
    const found = lines.map((line) => rollIn(line, reading));
    const rolls = found.flatMap((roll) => roll ?? []);
    const text = lines
      .filter((line, index) => !found[index] && !rolls.some(({ total }) => line === String(total)))
      .join('\n');
    const id = `${hash} ${repeats.get(hash)}`;
    reading.add({
      source: 'foundry',
      id,
      time,
      speaker: speaker || undefined,
      isPrivate: false,
      text: text || undefined,
      rolls,
    });
  };

  let number = 0;
  for await (const each of linesIn(file)) {
    number++;
    const line = each.line.trim();
    // Players type rows of hyphens too, and paste headers. Only the two together begin a message.
    const header = (!open || open.lines.at(-1) === SEPARATOR) && HEADER.exec(line);
    if (header) {
      finish();
      const time = timeOf(header, timeZone);
      if (!time.isValid) {
        const date = header.slice(1, 4).join('/');
        refuseLog(
          'log-date',
          msg('Line {line} of {file} has the date {date}, which is not month/day/year with a time.', {
            line: number,
            file: shown(file.path),
            date,
          }),
        );
      }
      if (time.toMillis() !== open?.time) repeats.clear();
      open = { header, time: time.toMillis(), lines: [], size: 0 };
    } else if (line && open) {
      open.lines.push(line);
      if ((open.size += line.length + 32) > MOST_IN_A_RECORD) refuseLongRecord(file.path);
    } else if (line && line !== SEPARATOR) reading.skip('unreadable');
  }
  finish();
}
