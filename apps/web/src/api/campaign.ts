import type { UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { CampaignView, CatalogueItem, List, Me, SceneView, SessionView, Sheet } from '#api';
import { withQuery } from './client.js';
import { useGet } from './queries.js';

export interface OpenCampaign {
  campaign: CampaignView;
  game: CatalogueItem;
  me: Me;
  isGm: boolean;
  /** Where its routes begin: `/v1/campaigns/ID`. */
  api: string;
  /** Where its pages begin: `/c/ID`. */
  home: string;
}

export const CampaignContext = createContext<OpenCampaign | undefined>(undefined);

/** For any page under `/c/:campaign`. */
export function useCampaign(): OpenCampaign {
  return use(CampaignContext)!;
}

/** The sheets that the reader may see: today's, or those just after entry `at`. */
export function useSheets(at?: number): UseQueryResult<List<Sheet>> {
  return useGet(withQuery(`${useCampaign().api}/characters`, { at }), { keepPrevious: true });
}

export function useScene(): UseQueryResult<SceneView> {
  return useGet(`${useCampaign().api}/scene`);
}

export function useSessions(): UseQueryResult<List<SessionView>> {
  return useGet(`${useCampaign().api}/sessions`);
}
