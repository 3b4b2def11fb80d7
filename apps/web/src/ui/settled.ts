import { useEffect, useState } from 'react';

/** `value`, once it has stayed the same for a moment. */
export function useSettled<T extends string | number | undefined>(value: T, milliseconds = 250): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}
