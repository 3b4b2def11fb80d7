/** Whether two values would be stored alike, without writing either out. `recorded` was parsed from JSON. */
export function isSame(decided: unknown, recorded: unknown): boolean {
  if (decided === recorded) return true;
  if (typeof decided === 'number') return recorded === null && !Number.isFinite(decided);
  if (typeof decided !== 'object' || typeof recorded !== 'object' || !decided || !recorded) return false;
  if (Array.isArray(decided) || Array.isArray(recorded)) {
    if (!Array.isArray(decided) || !Array.isArray(recorded) || decided.length !== recorded.length) return false;
    return recorded.every((each, index) => isSame(decided[index] ?? null, each));
  }
  let fields = 0;
  for (const [key, value] of Object.entries(decided)) {
    if (value === undefined) continue;
    if (!isSame(value, (recorded as Record<string, unknown>)[key])) return false;
    fields++;
  }
  return fields === Object.keys(recorded).length;
}
