/** The form in which free-text names are compared: whatever their case, spacing or Unicode form. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').trim().replace(/\s+/g, ' ').toUpperCase().toLowerCase().normalize('NFKC');
}

export function findNamed<T extends { name: string }>(things: readonly T[], name: string): T | undefined {
  const exact = things.find((each) => each.name === name);
  if (exact) return exact;
  const key = nameKey(name);
  return things.find((each) => nameKey(each.name) === key);
}
