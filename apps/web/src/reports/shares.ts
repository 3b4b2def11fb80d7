import type { ChartedRow } from '#api';

export function groupedBy<Row, Key>(rows: readonly Row[], keyOf: (row: Row) => Key): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) {
    const key = keyOf(row);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return groups;
}

export const sumOf = <Row>(rows: readonly Row[], amount: (row: Row) => number): number =>
  rows.reduce((sum, row) => sum + amount(row), 0);

type Attendance = Pick<ChartedRow<'attendance'>, 'session' | 'character' | 'present' | 'entries'>;

/** Each character's entries, beside what they would have if those present had shared each session evenly. */
export function spotlight(rows: readonly Attendance[]): { character: string; entries: number; even: number }[] {
  const present = rows.filter((row) => row.present);
  const sessions = [...groupedBy(present, (row) => row.session)];
  const even = new Map(sessions.map(([session, all]) => [session, sumOf(all, (row) => row.entries) / all.length]));
  return [...groupedBy(present, (row) => row.character)].map(([character, own]) => ({
    character,
    entries: sumOf(own, (row) => row.entries),
    even: sumOf(own, (row) => even.get(row.session)!),
  }));
}

/** The money that came to the player characters and their stash from outside, and that left them. */
export function moneyBySession(
  rows: readonly ChartedRow<'transfers'>[],
): Map<number | null, [received: number, spent: number]> {
  const isOurs = (kind: string | null): boolean => kind === 'pc' || kind === 'party';
  const flows = new Map<number | null, [number, number]>();
  for (const { session, amount, giver_kind: giver, receiver_kind: receiver } of rows) {
    if (!amount || isOurs(giver) === isOurs(receiver)) continue;
    const [received, spent] = flows.get(session) ?? [0, 0];
    flows.set(session, isOurs(receiver) ? [received + amount, spent] : [received, spent + amount]);
  }
  return flows;
}

type Luck = Pick<ChartedRow<'session_luck'>, 'total' | 'expected' | 'variance'>;

/** How far these dice together fell from the average, in standard deviations. */
export function zScore(rows: readonly Luck[]): number {
  const variance = sumOf(rows, (row) => row.variance);
  return variance === 0 ? 0 : sumOf(rows, (row) => row.total - row.expected) / Math.sqrt(variance);
}

export const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals)) || 0;
