import { DateTime } from 'luxon';
import { LOCALES } from '#i18n';
import { excerpt, malformed } from '#ruleset';
import { msg } from '../locales/index.js';

const STRICT_ISO = /^\d{4}-\d\d-\d\d(T|$)/;
/** The shortest start that ends in a day or a year, and then perhaps a time. */
const DATE_AND_TIME = /^(\d{4}[-/.]\d\d?[-/.]\d\d?|.+?\d{4})(?:(?:T|,? (?:at |alle |a las )?)(.+))?$/i;
const CLOCK =
  /^(\d\d?)(?:[:.](\d\d)(:\d\d(?:[.,]\d+)?)?)? ?(?:([ap])\.?m\.?)? ?(z|utc|gmt)? ?([+-]\d\d?(?::?\d\d)?)?$/i;

// Where dots are used the day always comes first.
const FORMATS = ['yyyy-M-d', 'yyyy/M/d', 'yyyy.M.d', 'd.M.yyyy', 'd/M/yyyy', 'M/d/yyyy', 'd-M-yyyy', 'M-d-yyyy'];
const FORMATS_WITH_NAMES = ['MMM', 'MMMM'].flatMap((month) => [`d ${month} yyyy`, `${month} d yyyy`]);

/** The offsets that places on Earth use, in minutes. */
const [LEAST_OFFSET, MOST_OFFSET] = [-12 * 60, 14 * 60];

/** Each day that a date can mean, as `2026-12-25`. */
function readingsOf(date: string): string[] {
  const named = date.replace(/[-.,]| de\b|(?<=\d)(?:st|nd|rd|th)\b/gi, ' ').replace(/ +/g, ' ');
  const readings = /\p{L}/u.test(date)
    ? LOCALES.flatMap((locale) =>
        FORMATS_WITH_NAMES.map((format) => DateTime.fromFormat(named, format, { locale, zone: 'UTC' })),
      )
    : FORMATS.map((format) => DateTime.fromFormat(date, format, { zone: 'UTC' }));
  return [...new Set(readings.flatMap((day) => day.toISODate() ?? []))];
}

/** A time as people write it, in ISO 8601. Anything else is left for the ISO reader to judge. */
function isoTime(time: string): string {
  const [whole, hour = '', minute = '00', seconds = '', half, utc, offset] = CLOCK.exec(time) ?? [];
  if (!whole || (half && (Number(hour) < 1 || Number(hour) > 12))) return time;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  const zone = offset?.replace(/^([+-])(\d)(?=:|$)/, '$10$2') ?? (utc ? 'Z' : '');
  return `${String(hours).padStart(2, '0')}:${minute}${seconds}${zone}`;
}

function asIso(typed: string, field: string): string {
  const text = typed.trim().replace(/\s+/g, ' ').replace(/[−–]/g, '-');
  const [, date = '', time] = DATE_AND_TIME.exec(text) ?? [];
  const [day, other] = STRICT_ISO.test(date) ? [date] : readingsOf(date);
  if (other) {
    malformed(
      field,
      msg('{date} can mean {day} (day first) or {other} (month first). Write the one that you mean.', {
        date,
        day: day!,
        other,
      }),
      'ambiguous-date',
    );
  }
  return day && time ? `${day}T${isoTime(time)}` : (day ?? '');
}

/** `9:00-11:00` could end in an offset, but is far more likely two hours of play. */
function isSpan(typed: string): boolean {
  const [, from, to] = /\s(\d\d?)[:.]\d\d[-−–](\d\d?)[:.]\d\d\s*$/.exec(typed) ?? [];
  return Number(to) > Number(from);
}

/** A date or time as people write it, as ISO 8601 in UTC. One without an offset is read in the campaign's time zone. */
export function readPlayedAt(typed: string, timeZone: string, field = 'playedAt'): string {
  const time = DateTime.fromISO(asIso(typed, field), { zone: timeZone, setZone: true });
  const text = excerpt(typed);
  if (!time.isValid) {
    malformed(
      field,
      msg('{text} is not a date that the ledger can read. Write it like 2026-03-07 or 7 Mar 2026 21:15.', { text }),
    );
  }
  if (isSpan(typed) || (time.isOffsetFixed && (time.offset < LEAST_OFFSET || time.offset > MOST_OFFSET))) {
    malformed(field, msg('{text} ends in no real time zone. If it is a span of hours, give only its start.', { text }));
  }
  // Of an hour that happens twice, Luxon would take the one whose offset is today's.
  const utc = DateTime.min(...time.getPossibleOffsets())!.toUTC();
  if (utc.year < 1 || utc.year > 9999) malformed(field, msg('{text} is outside the years 1 to 9999.', { text }));
  return utc.toISO()!;
}
