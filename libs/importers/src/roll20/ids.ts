const DIGITS = '-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz';

/** A message's id begins with its time, to within a few seconds. */
export function timeInId(id: string): number | undefined {
  if (!/^-[-\w]{19}$/.test(id)) return undefined;
  return [...id.slice(0, 8)].reduce((time, digit) => time * 64 + DIGITS.indexOf(digit), 0);
}
