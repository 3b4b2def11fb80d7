import { useSyncExternalStore } from 'react';

export interface Stored<T> {
  get(this: void): T;
  set(this: void, value: T): void;
  subscribe(this: void, listener: () => void): () => void;
}

/** Text that this browser remembers, or with `perTab` this tab; where storage is forbidden, until the page is closed. */
export function stored<T extends string>(name: string, fallback: T, { perTab = false } = {}): Stored<T> {
  const key = `mastro.${name}`;
  const listeners = new Set<() => void>();
  const store = attempt(() => (perTab ? sessionStorage : localStorage));
  let value = (store?.getItem(key) ?? fallback) as T;
  if (perTab && value) attempt(() => store?.setItem(key, value));
  return {
    get: () => value,
    set(next) {
      value = next;
      attempt(() => store?.setItem(key, next));
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function useStored<T>({ subscribe, get }: Stored<T>): T {
  return useSyncExternalStore(subscribe, get);
}
