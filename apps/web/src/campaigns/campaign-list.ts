import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { CampaignView, List, UnreadableCampaign } from '#api';
import { request } from '../api/index.js';

const PATH = '/v1/campaigns';
/** The list has no feed. */
const REREAD_MS = 15_000;

export function useCampaignList(): UseQueryResult<List<CampaignView | UnreadableCampaign>> {
  return useQuery({
    queryKey: [PATH],
    queryFn: () => request<List<CampaignView | UnreadableCampaign>>(PATH),
    staleTime: 0,
    refetchInterval: REREAD_MS,
  });
}
