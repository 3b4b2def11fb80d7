import type { UseMutationResult } from '@tanstack/react-query';
import type { Envelope, Preview, TimelineItem } from '#api';
import { labelsOf } from '../forms/labels.js';
import { inPlainWords } from '../forms/plain-words.js';
import { useLanguage } from '../i18n/index.js';
import { useCampaign } from './campaign.js';
import { ApiError, request } from './client.js';
import { useKeyedMutation } from './form-key.js';
import { refreshCampaign } from './queries.js';

const RETRY_PAUSES_MS = [300, 1000, 3000];
/** Over a dead Wi-Fi link, a request without a timeout would hang. */
const TIMEOUT_MS = 20_000;

/** Sends a command under its form's key. With `head`, it is refused if the campaign has moved past that entry. */
export async function sendCommand(campaign: string, body: Envelope, key: string, head?: number): Promise<TimelineItem> {
  const headers = { 'idempotency-key': key, ...(head !== undefined && { 'if-match': `"${head}"` }) };
  for (let tries = 0; ; tries++) {
    try {
      const input = { params: { campaign }, body, headers, signal: AbortSignal.timeout(TIMEOUT_MS) };
      const entry = await request('POST /v1/campaigns/{campaign}/commands', input);
      void refreshCampaign(campaign);
      return entry;
    } catch (error) {
      const pause = RETRY_PAUSES_MS[tries];
      if (pause === undefined || !(error instanceof ApiError && error.isTransient)) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}

/** Sends a form's command. A double tap or a retry makes one entry. `onDone` is called even if the form has gone. */
export function useSend(onDone?: () => void): UseMutationResult<TimelineItem, ApiError, Envelope> {
  const [{ campaign, game }, language] = [useCampaign(), useLanguage()];
  return useKeyedMutation(
    (envelope: Envelope, key) =>
      sendCommand(campaign.id, envelope, key).catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
        const detail = inPlainWords(error.problem, labelsOf(game, envelope.type, language));
        throw new ApiError({ ...error.problem, detail });
      }),
    { onSuccess: () => onDone?.() },
  );
}

export function previewCommand(campaign: string, envelope: Envelope, signal?: AbortSignal): Promise<Preview> {
  return request('POST /v1/campaigns/{campaign}/commands/preview', { params: { campaign }, body: envelope, signal });
}
