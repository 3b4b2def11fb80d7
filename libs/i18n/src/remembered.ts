const MOST_KEPT = 5000;
const LONGEST_KEY = 100;

/** Keeps a pure function's answers for the few small arguments that come again and again. */
export function remembered<Key extends string | number, T>(work: (key: Key) => T): (key: Key) => T {
  const known = new Map<Key, T>();
  return (key) => {
    let answer = known.get(key);
    if (answer !== undefined) return answer;
    answer = work(key);
    if (known.size === MOST_KEPT) known.clear();
    if (String(key).length <= LONGEST_KEY) known.set(key, answer);
    return answer;
  };
}
