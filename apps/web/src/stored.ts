import { useSyncExternalStore } from 'react';

export interface Stored<T> {
  get(this: void): T;
  set(this: void, value: T): void;
  subscribe(this: void, listener: () => void): () => void;
}

/** Text that this browser remembers. Where storage is forbidden it lasts until the page is closed. */
export function stored<T extends string>(name: string, fallback: T): Stored<T> {
  const key = `mastro.${name}`;
  const listeners = new Set<() => void>();
  let value = attempt(() => localStorage.getItem(key) as T | null) ?? fallback;
  return {
    get: () => value,
    set(next) {
      value = next;
      attempt(() => localStorage.setItem(key, next));
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function useStored<T>({ subscribe, get }: Stored<T>): T {
  return useSyncExternalStore(subscribe, get);
}
