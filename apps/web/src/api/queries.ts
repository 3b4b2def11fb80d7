import { keepPreviousData, type Query, QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { AnswerOf, CampaignView, CatalogueItem, Me, Page } from '#api';
import { useLanguage } from '../i18n/index.js';
import { ApiError, readAt, request } from './client.js';
import { readChanges } from './runs.js';
import { token } from './token.js';
import { type GetRoute, type InputArgument, urlOf, type UrlParts } from './url.js';

const RETRIES = 3;
const POLL_MS = 15_000;
const RETRY_MS = 3000;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The feed says when a campaign has changed.
      staleTime: 30_000,
      // A laptop with no internet counts as offline, and still reaches its own server.
      networkMode: 'always',
      // A page that could not be read fills in by itself once the server is back.
      refetchInterval: ({ state: { error } }) => error instanceof ApiError && error.isTransient && RETRY_MS,
      retry: (failures, error) => failures < RETRIES && error instanceof ApiError && error.isTransient,
    },
    mutations: { networkMode: 'always' },
  },
});

// The cache may hold secrets that the next person to sign in must not see.
token.subscribe(() => queryClient.clear());

interface ReadOptions {
  /** Goes on showing the last answer while the one for a new input is on its way. */
  keepPrevious?: boolean;
  /** When false, nothing is read yet. */
  enabled?: boolean;
  /** For what no feed announces: reads it again at every visit, and every few seconds. */
  poll?: boolean;
  /** For a route that takes `known`: reads again only the parts of its lists that have changed. */
  inRuns?: boolean;
}

/** Reads a route, and again whenever its campaign gets an entry. The URL leads the cache key, for `refresh` to match. */
export function useGet<R extends GetRoute>(
  route: R,
  ...input: InputArgument<R, ReadOptions>
): UseQueryResult<AnswerOf<R>>;
export function useGet(route: GetRoute, input: UrlParts & ReadOptions = {}): UseQueryResult {
  const url = urlOf(route, input);
  return useQuery({
    queryKey: [url, useLanguage()],
    queryFn: ({ signal, queryKey }): Promise<unknown> =>
      input.inRuns ? readChanges(url, queryClient.getQueryData(queryKey), signal) : readAt(url, signal),
    enabled: input.enabled,
    ...(input.poll && { staleTime: 0, refetchInterval: POLL_MS }),
    placeholderData: input.keepPrevious ? keepPreviousData : undefined,
  });
}

type PagedRoute = { [R in GetRoute]: AnswerOf<R> extends Page<unknown> ? R : never }[GetRoute];

/** Every item of a paged route. */
export function useAll<R extends PagedRoute>(
  route: R,
  ...input: InputArgument<R>
): UseQueryResult<AnswerOf<R>['items']>;
export function useAll(route: PagedRoute, input: UrlParts = {}): UseQueryResult<unknown[]> {
  const url = urlOf(route, input);
  return useQuery({
    queryKey: [url, useLanguage(), 'all'],
    async queryFn({ signal }) {
      const items: unknown[] = [];
      for (let next: string | null = url; next;) {
        const page: Page<unknown> = await readAt<PagedRoute>(next, signal);
        items.push(...page.items);
        next = page.next;
      }
      return items;
    },
  });
}

function isUnder(path: string): (query: Query) => boolean {
  return ({ queryKey: [url] }) => typeof url === 'string' && `${url.split('?')[0]}/`.startsWith(`${path}/`);
}

/** Reads again whatever was read from this route, or from any route under its path. */
export function refresh<R extends GetRoute>(route: R, ...input: InputArgument<R>): Promise<void>;
export async function refresh(route: GetRoute, { params }: UrlParts = {}): Promise<void> {
  const isStale = isUnder(urlOf(route, { params }));
  // Invalidation does not restart a first read that is under way, though that read may have missed the change.
  await queryClient.cancelQueries({ predicate: (query) => isStale(query) && query.state.data === undefined });
  await queryClient.invalidateQueries({ predicate: isStale });
}

export function refreshCampaign(campaign: string): Promise<void> {
  return refresh('GET /v1/campaigns/{campaign}', { params: { campaign } });
}

/** Unlike `refresh`, it does not show the old answers meanwhile. */
export function forgetCampaigns(): Promise<void> {
  return queryClient.resetQueries({ predicate: isUnder(urlOf('GET /v1/campaigns')) });
}

/** Who is signed in. `SignInGate` has read it before any page is shown. */
export function useMe(): Me {
  return useMeQuery().data!;
}

export function useMeQuery(): UseQueryResult<Me> {
  return useQuery({ queryKey: [urlOf('GET /v1/me')], queryFn: () => request('GET /v1/me') });
}

/** The game as a campaign plays it. It is read again when the settings change, not at every entry. */
export function useGameOf(campaign: CampaignView | undefined): Pick<UseQueryResult<CatalogueItem>, 'data' | 'error'> & {
  refetch: () => Promise<unknown>;
} {
  return useQuery({
    queryKey: ['game', campaign?.id, campaign?.settings],
    queryFn: () => request('GET /v1/campaigns/{campaign}/ruleset', { params: { campaign: campaign!.id } }),
    enabled: campaign !== undefined,
    staleTime: Infinity,
    placeholderData: (last, query) => (query?.queryKey[1] === campaign?.id ? last : undefined),
  });
}

export function useGames(): UseQueryResult<CatalogueItem[]> {
  return useQuery({
    queryKey: [urlOf('GET /v1/rulesets')],
    queryFn: async () => (await request('GET /v1/rulesets')).items,
    staleTime: Infinity,
  });
}
