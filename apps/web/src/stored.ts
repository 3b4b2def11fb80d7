import { useSyncExternalStore } from 'react';

export interface Stored<T> {
  get(this: void): T;
  set(this: void, value: T): void;
  subscribe(this: void, listener: () => void): () => void;
}

/**
 * Text that this browser remembers; where storage is forbidden, until the page is closed. With `perTab` a tab keeps the
 * value that it started with, whatever another tab stores.
 */
export function stored<T extends string>(name: string, fallback: T, { perTab = false } = {}): Stored<T> {
  const key = `mastro.${name}`;
  const listeners = new Set<() => void>();
  const stores = attempt(() => (perTab ? [sessionStorage, localStorage] : [localStorage])) ?? [];
  let value = (stores.map((store) => store.getItem(key)).find((found) => found !== null) ?? fallback) as T;
  if (perTab && value !== fallback) attempt(() => sessionStorage.setItem(key, value));
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const store of stores) attempt(() => store.setItem(key, next));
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
