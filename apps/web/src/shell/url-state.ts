import { useSearchParams } from 'react-router';
import { IN_PLACE } from './scroll-memory.js';

type Changes = Record<string, string | number | undefined>;

export interface UrlState {
  text(this: void, name: string): string | undefined;
  number(this: void, name: string): number | undefined;
  /** This URL with some values changed, for a link. `undefined` removes one. */
  with(this: void, changes: Changes): string;
  set(this: void, changes: Changes, options?: { replace?: boolean }): void;
}

/** A page keeps its state in its query string, so that any view can be bookmarked or sent to someone. */
export function useUrlState(): UrlState {
  const [params, setParams] = useSearchParams();
  const changed = (from: URLSearchParams | string, changes: Changes): string => {
    const next = new URLSearchParams(from);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined || value === '') next.delete(name);
      else next.set(name, String(value));
    }
    return `?${next}`;
  };
  return {
    text: (name) => params.get(name) || undefined,
    number: (name) => (/^\d{1,9}$/.test(params.get(name) ?? '') ? Number(params.get(name)) : undefined),
    with: (changes) => changed(params, changes),
    // The address changes before the page is drawn again, and a second change must not undo the first.
    set: (changes, options) => setParams(changed(location.search, changes), { ...options, state: IN_PLACE }),
  };
}
