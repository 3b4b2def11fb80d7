import { useLayoutEffect } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

/** The router's state for a change of address that stays on the same spot of the page. */
export const IN_PLACE = 'in place';

/** How far down each visited address was, by its key in the browser's history. */
const offsets = new Map<string, number>();

/** A new page starts at its top, and Back returns to where the reader was. */
export function useScrollMemory(): void {
  const [location, how] = [useLocation(), useNavigationType()];
  useLayoutEffect(() => {
    const { key, hash } = location;
    if (how === NavigationType.Pop) {
      // The browser itself sees to a reload, and to a link within the page.
      if (offsets.has(key) && !hash) scrollTo(0, offsets.get(key)!);
    } else if (location.state !== IN_PLACE) scrollTo(0, 0);
    const note = (): void => void offsets.set(key, scrollY);
    note();
    addEventListener('scroll', note, { passive: true });
    return () => removeEventListener('scroll', note);
  }, [location, how]);
}
