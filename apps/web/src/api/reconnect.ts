import { useEffect, useEffectEvent } from 'react';

const RECONNECTED = 'mastro:reconnected';
/** For a failure that neither the browser nor the feed noticed. */
const RETRY_EVERY_MS = 10_000;

export function announceReconnection(): void {
  dispatchEvent(new Event(RECONNECTED));
}

/** While `isWaiting`, calls `retry` whenever the server may be within reach again. */
export function useRetryOnReconnection(isWaiting: boolean | undefined, retry: () => void): void {
  const onChance = useEffectEvent(retry);
  useEffect(() => {
    if (!isWaiting) return;
    const stop = new AbortController();
    for (const name of ['online', RECONNECTED]) addEventListener(name, () => onChance(), { signal: stop.signal });
    const timer = setInterval(() => onChance(), RETRY_EVERY_MS);
    return () => {
      stop.abort();
      clearInterval(timer);
    };
  }, [isWaiting]);
}
