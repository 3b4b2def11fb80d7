import { Settings } from 'luxon';
import { readPlayedAt } from './played-at.js';

const inRome = (text: string) => readPlayedAt(text, 'Europe/Rome');

test.each([
  ...['2026-12-25', '25/12/2026', '12/25/2026', '25.12.2026', '2026/12/25', '25-12-2026', '25 Dec 2026'],
  ...['December 25th, 2026', '25 dicembre 2026', '25-DEC-2026'],
])('%s is Christmas, with any way to write the time', (date) => {
  expect(inRome(date)).toBe('2026-12-24T23:00:00.000Z');
  expect(inRome(`${date} 9:00`)).toBe('2026-12-25T08:00:00.000Z');
  for (const time of ['21.00', '21:00 +01:00', '9 pm', '20:00 UTC', '15:00:00-05:00', '22:00 GMT+2', '2100'])
    expect([time, inRome(`${date} ${time}`)]).toEqual([time, '2026-12-25T20:00:00.000Z']);
});

test.each([
  ['05/05/2026 12:00', '2026-05-05T10:00:00.000Z'],
  ['05.06.2026, 12:00', '2026-06-05T10:00:00.000Z'],
  ['2026-03-07T21:15:30.250Z', '2026-03-07T21:15:30.250Z'],
  ['2026-03-07T21:00[Asia/Tokyo]', '2026-03-07T12:00:00.000Z'],
  ['0001-01-01T00:00Z', '0001-01-01T00:00:00.000Z'],
])('%s is %s', (text, time) => expect(inRome(text)).toBe(time));

test.each([
  ['05/06/2026', '2026-06-05 (day first) or 2026-05-06 (month first)'],
  ['2026-03-07 21:00-23:00', 'give only its start'],
  ['2026-03-07 09:00-11:00', 'give only its start'],
  ...['0000-06-01', '0001-01-01', '9999-12-31T23:00-05:00'].map((text) => [text, 'outside the years']),
  ...['31/02/2026', '25/12/26', '21:00', '2026', '2026-03-07 13 pm', 'soon'].map((text) => [text, 'not a date']),
])('%s is refused', (text, why) => expect(() => inRome(text)).toThrow(why));

test.each(['2026-01-10', '2026-07-10'])('the hour that happens twice is the earlier one, typed on %s', (today) => {
  const { now } = Settings;
  Settings.now = () => Date.parse(today);
  Settings.resetCaches();
  const read = inRome('2026-10-25 02:30');
  Settings.now = now;
  expect(read).toBe('2026-10-25T00:30:00.000Z');
});
