import { DAY, type GameEvent, timeAdvanced } from '#ruleset';

export const WEEK = 7 * DAY;
export const MONTH = 30 * DAY;
export const YEAR = 365 * DAY;

export const MEANWHILE = { description: 'It happens in time that is already counted, so the clock stays.' };

export function timeTaken(minutes: number, { meanwhile }: { meanwhile?: boolean }): GameEvent[] {
  return meanwhile || minutes === 0 ? [] : [timeAdvanced({ minutes })];
}
