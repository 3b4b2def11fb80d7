import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { Envelope, Preview, TimelineItem } from '#api';
import { useCampaign } from './campaign.js';
import { ApiError, request } from './client.js';
import { refreshCampaign } from './queries.js';

/** The same command again within this time is a double tap. */
const DOUBLE_TAP_MS = 600;
/** For this long, sending an unanswered command again counts as a retry. */
const RETRY_WINDOW_MS = 5 * 60_000;
const RETRY_PAUSES_MS = [300, 1000, 3000];
/** Over a dead Wi-Fi link, a request without a timeout would hang. */
const TIMEOUT_MS = 20_000;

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

async function post(campaign: string, body: Envelope, key: string): Promise<TimelineItem> {
  for (let tries = 0; ; tries++) {
    try {
      const [headers, signal] = [{ 'idempotency-key': key }, AbortSignal.timeout(TIMEOUT_MS)];
      return await request('POST /v1/campaigns/{campaign}/commands', { params: { campaign }, body, headers, signal });
    } catch (error) {
      const pause = RETRY_PAUSES_MS[tries];
      if (pause === undefined || !(error instanceof ApiError && error.isTransient)) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}

/** Sends a command. A double tap or a retry, by hand or by itself, makes one entry. */
export function sendCommand(campaign: string, envelope: Envelope): Promise<TimelineItem> {
  const started = Date.now();
  for (const [intent, { expires }] of attempts) if (expires < started) attempts.delete(intent);
  const intent = JSON.stringify([campaign, envelope]);
  const earlier = attempts.get(intent);
  if (earlier?.answer) return earlier.answer;

  const key = earlier?.key ?? randomKey();
  const answer = post(campaign, envelope, key).then(
    (entry) => {
      attempts.set(intent, { key, answer, expires: started + DOUBLE_TAP_MS });
      void refreshCampaign(campaign);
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
  const { campaign } = useCampaign();
  return useMutation({ mutationFn: (envelope) => sendCommand(campaign.id, envelope) });
}

export function previewCommand(campaign: string, envelope: Envelope, signal?: AbortSignal): Promise<Preview> {
  return request('POST /v1/campaigns/{campaign}/commands/preview', { params: { campaign }, body: envelope, signal });
}
