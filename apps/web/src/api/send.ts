import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { Envelope, Preview, TimelineItem } from '#api';
import { useCampaign } from './campaign.js';
import { ApiError, request } from './client.js';
import { refresh } from './queries.js';

/** The same command again within this time is a finger that bounced. */
const DOUBLE_TAP_MS = 600;
/** For this long, sending an unanswered command again counts as a retry. */
const RETRY_WINDOW_MS = 5 * 60_000;
const PAUSES_MS = [300, 1000, 3000];
/** A dead Wi-Fi link fails no request by itself. */
const ANSWER_MS = 20_000;

interface Attempt {
  key: string;
  answer?: Promise<TimelineItem>;
  expires: number;
}

const attempts = new Map<string, Attempt>();

/** `crypto.randomUUID` does not exist on plain HTTP. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function post(api: string, json: Envelope, key: string): Promise<TimelineItem> {
  for (let tries = 0; ; tries++) {
    try {
      const [headers, signal] = [{ 'idempotency-key': key }, AbortSignal.timeout(ANSWER_MS)];
      return await request<TimelineItem>(`${api}/commands`, { json, headers, signal });
    } catch (error) {
      const pause = PAUSES_MS[tries];
      if (pause === undefined || !(error instanceof ApiError && error.isPassing)) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}

/** Sends a command. A double tap or a retry, by hand or by itself, makes one entry. */
export function sendCommand(api: string, envelope: Envelope): Promise<TimelineItem> {
  const started = Date.now();
  for (const [intent, { expires }] of attempts) if (expires < started) attempts.delete(intent);
  const intent = JSON.stringify([api, envelope]);
  const earlier = attempts.get(intent);
  if (earlier?.answer) return earlier.answer;

  const key = earlier?.key ?? randomKey();
  const answer = post(api, envelope, key).then(
    (entry) => {
      attempts.set(intent, { key, answer, expires: started + DOUBLE_TAP_MS });
      void refresh(api);
      return entry;
    },
    (error: unknown) => {
      attempts.set(intent, { key, expires: Date.now() + RETRY_WINDOW_MS });
      throw error;
    },
  );
  attempts.set(intent, { key, answer, expires: Infinity });
  return answer;
}

export function useSend(): UseMutationResult<TimelineItem, ApiError, Envelope> {
  const { api } = useCampaign();
  return useMutation({ mutationFn: (envelope) => sendCommand(api, envelope) });
}

export function previewCommand(api: string, envelope: Envelope, signal?: AbortSignal): Promise<Preview> {
  return request(`${api}/commands/preview`, { json: envelope, signal });
}
