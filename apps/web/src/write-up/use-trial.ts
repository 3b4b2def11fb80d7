import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { WriteUp, WriteUpTrial } from '#api';
import { type ApiError, request, urlOf, useCampaign } from '../api/index.js';
import { useLanguage } from '../i18n/index.js';
import { useDebounced } from '../ui/index.js';
import { type Draft, writeUpOf } from './draft.js';

const ROUTE = 'POST /v1/campaigns/{campaign}/write-up/preview';
const TYPING_PAUSE_MS = 400;
/** No effect depends on the date, so the notes can be tried before one is chosen. */
const ANY_DATE = '2000-01-01';

export interface Trial {
  data?: WriteUpTrial;
  error: ApiError | null;
  /** False while what is shown is for the draft as it was before the last edit. */
  isCurrent: boolean;
}

/** What the draft would enter, read again as it is edited and whenever the campaign moves. */
export function useTrial(draft: Draft): Trial {
  const { params } = useCampaign();
  const wanted = draft.text.trim() ? JSON.stringify([draft.key, { ...writeUpOf(draft), date: ANY_DATE }]) : undefined;
  const asked = useDebounced(wanted, TYPING_PAUSE_MS);
  const { data, error, isPlaceholderData } = useQuery<WriteUpTrial, ApiError>({
    queryKey: [urlOf(ROUTE, { params }), useLanguage(), asked],
    queryFn({ signal }) {
      const [key, body] = JSON.parse(asked!) as [string, WriteUp];
      return request(ROUTE, { params, body, headers: { 'idempotency-key': key }, signal });
    },
    enabled: asked !== undefined,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (wanted === undefined) return { error: null, isCurrent: false };
  return { data, error, isCurrent: asked === wanted && !isPlaceholderData };
}
