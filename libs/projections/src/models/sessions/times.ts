export interface EntryTimes {
  recordedAt: string;
  playedAt: string | null;
}

const LONGEST_SITTING_MS = 24 * 60 * 60 * 1000;

const between = (from: string, to: string): number => Date.parse(to) - Date.parse(from);
const isOneSitting = (length: number): boolean => length >= 0 && length < LONGEST_SITTING_MS;

/**
 * When a session ended. One that was given a date does not last until the day on which it was typed in: unless its end
 * falls within a day of that date, it keeps its length and moves with the date.
 */
export function endOf(startedAt: string, start: EntryTimes, end: EntryTimes): string {
  const said = end.playedAt ?? end.recordedAt;
  const isAsEntered = startedAt === (start.playedAt ?? start.recordedAt) && (end.playedAt || !start.playedAt);
  if (isAsEntered || isOneSitting(between(startedAt, said))) return said;
  const length =
    start.playedAt && end.playedAt ? between(start.playedAt, end.playedAt) : between(start.recordedAt, end.recordedAt);
  const moved = new Date(Date.parse(startedAt) + (isOneSitting(length) ? length : 0));
  return moved.getUTCFullYear() <= 9999 ? moved.toISOString() : startedAt;
}
