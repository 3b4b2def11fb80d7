import type { UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type {
  CampaignView,
  CatalogueItem,
  ChartedReport,
  ChartedRow,
  List,
  Me,
  SceneView,
  SessionView,
  Sheets,
} from '#api';
import { useAll, useGet } from './queries.js';

export interface OpenCampaign {
  campaign: CampaignView;
  game: CatalogueItem;
  me: Me;
  isGm: boolean;
  /** The path parameters of its API routes. */
  params: { campaign: string };
  /** Where its pages begin: `/c/ID`. */
  home: string;
}

export const CampaignContext = createContext<OpenCampaign | undefined>(undefined);

/** For any page under `/c/:campaign`. */
export function useCampaign(): OpenCampaign {
  return use(CampaignContext)!;
}

/** The sheets that the reader may see: today's, or those just after entry `at`. */
export function useSheets(at?: number): UseQueryResult<Sheets> {
  return useGet('GET /v1/campaigns/{campaign}/characters', {
    params: useCampaign().params,
    query: { at },
    inRuns: true,
  });
}

export function useScene(): UseQueryResult<SceneView> {
  return useGet('GET /v1/campaigns/{campaign}/scene', { params: useCampaign().params, inRuns: true });
}

export function useSessions(): UseQueryResult<List<SessionView>> {
  return useGet('GET /v1/campaigns/{campaign}/sessions', { params: useCampaign().params });
}

/** Every row of a report. */
export function useReport<Name extends ChartedReport>(name: Name): UseQueryResult<ChartedRow<Name>[]>;
export function useReport(name: ChartedReport): UseQueryResult<unknown[]> {
  const params = { ...useCampaign().params, name };
  return useAll('GET /v1/campaigns/{campaign}/reports/{name}', { params, query: { limit: 1000 } });
}
