import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Envelope, Preview } from '#api';
import { type ApiError, previewCommand, urlOf, useCampaign } from '../api/index.js';
import { useLanguage } from '../i18n/index.js';
import { useDebounced } from '../ui/index.js';

export interface PreviewState {
  data?: Preview;
  error: ApiError | null;
  /** False while what is shown is for the command as it was before the last edit. */
  isCurrent: boolean;
}

const TYPING_PAUSE_MS = 120;

/** What a command would do, read again as it is edited and whenever the campaign moves. */
export function usePreview(envelope: Envelope | undefined): PreviewState {
  const { params } = useCampaign();
  // As text, so that an equal command made by a new render counts as unchanged.
  const wanted = envelope && JSON.stringify(envelope);
  const asked = useDebounced(wanted, TYPING_PAUSE_MS);
  const { data, error, isPlaceholderData } = useQuery<Preview, ApiError>({
    queryKey: [urlOf('POST /v1/campaigns/{campaign}/commands/preview', { params }), useLanguage(), asked],
    queryFn: ({ signal }) => previewCommand(params.campaign, JSON.parse(asked!), signal),
    enabled: asked !== undefined,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return { data, error, isCurrent: asked === wanted && !isPlaceholderData };
}
