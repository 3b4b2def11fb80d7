import { DateTime } from 'luxon';
import { malformed } from '#ruleset';
import { msg } from '../locales/index.js';

/** An ISO 8601 date or time, in UTC. One without an offset is read in the campaign's time zone. */
export function readPlayedAt(text: string, timeZone: string): string {
  // Luxon also reads a bare time or year, which would silently stand for another moment than the one meant.
  const time = /^\d{4}-\d\d-\d\d/.test(text) ? DateTime.fromISO(text.replace(' ', 'T'), { zone: timeZone }) : undefined;
  return (
    time?.toUTC().toISO() ??
    malformed(
      'playedAt',
      msg('playedAt must be a date or time such as 2026-03-07 or 2026-03-07T21:15, not {text}.', { text }),
    )
  );
}
