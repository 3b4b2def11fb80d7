import { createParser } from 'eventsource-parser';
import { useEffect, useEffectEvent, useState } from 'react';
import { ApiError, requestRaw } from './client.js';
import { refresh, refreshCampaign } from './queries.js';
import { announceReconnection } from './reconnect.js';

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5000;
/** Longer than the gap between the server's keep-alives. */
const SILENCE_MS = 25_000;

/** Refreshes a campaign, never twice at once: a burst of entries costs at most two refreshes. */
function refresher(campaign: string): () => void {
  let state: 'idle' | 'reading' | 'behind' = 'idle';
  const run = (): void => {
    if (state !== 'idle') return void (state = 'behind');
    state = 'reading';
    void refreshCampaign(campaign).then(() => {
      const isBehind = state === 'behind';
      state = 'idle';
      if (isBehind) run();
    });
  };
  return run;
}

/** Returns or throws when the connection is lost. */
async function listen(campaign: string, leave: AbortSignal, onOpen: () => void, onMessage: () => void): Promise<void> {
  const link = new AbortController();
  const drop = (): void => link.abort();
  leave.addEventListener('abort', drop, { signal: link.signal });
  addEventListener('offline', drop, { signal: link.signal });
  let watchdog = setTimeout(drop, SILENCE_MS);
  try {
    const response = await requestRaw('GET /v1/campaigns/{campaign}/feed', {
      params: { campaign },
      signal: link.signal,
    });
    onOpen();
    const parser = createParser({
      onEvent: onMessage,
      onComment: (text) => text.trim() === 'characters-changed' && void refresh('GET /v1/me'),
    });
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(drop, SILENCE_MS);
      parser.feed(chunk.value);
    }
  } finally {
    clearTimeout(watchdog);
    drop();
  }
}

function useIsVisible(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = (): void => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, []);
  return isVisible;
}

/**
 * Keeps a campaign's queries fresh, and says whether the connection holds. Each connection begins by reading everything
 * again, which catches up on any gap. A hidden tab disconnects, as a browser allows only six connections to a server.
 */
export function useFeed(campaign: string): boolean {
  const [isLive, setLive] = useState(true);
  const isVisible = useIsVisible();
  const onLost = useEffectEvent((error: unknown) => {
    setLive(false);
    // The member was removed, or the campaign deleted.
    if (error instanceof ApiError && !error.isTransient)
      void Promise.all([refresh('GET /v1/me'), refreshCampaign(campaign)]);
  });
  useEffect(() => {
    if (!isVisible) return;
    const leave = new AbortController();
    const catchUp = refresher(campaign);
    let pause = FIRST_PAUSE_MS;
    const onOpen = (): void => {
      pause = FIRST_PAUSE_MS;
      setLive(true);
      catchUp();
      announceReconnection();
      // The server closes a member's feed when their role changes.
      void refresh('GET /v1/me');
    };
    void (async () => {
      while (!leave.signal.aborted) {
        const error = await listen(campaign, leave.signal, onOpen, catchUp).catch((cause: unknown) => cause);
        if (leave.signal.aborted) return;
        onLost(error);
        await new Promise((resume) => setTimeout(resume, pause));
        pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
      }
    })();
    return () => leave.abort();
  }, [campaign, isVisible]);
  return isLive;
}
