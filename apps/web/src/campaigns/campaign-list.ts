import type { UseQueryResult } from '@tanstack/react-query';
import type { AnswerOf } from '#api';
import { useGet } from '../api/index.js';

export function useCampaignList(): UseQueryResult<AnswerOf<'GET /v1/campaigns'>> {
  return useGet('GET /v1/campaigns', { poll: true });
}
