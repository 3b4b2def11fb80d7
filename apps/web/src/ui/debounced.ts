import { useEffect, useState } from 'react';

/** `value`, updated only after it has stopped changing for a short time. */
export function useDebounced<T extends string | number | undefined>(value: T, milliseconds = 250): T {
  const [debounced, setDebounced] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return debounced;
}
