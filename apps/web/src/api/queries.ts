import { keepPreviousData, type Query, QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { CatalogueItem, List, Me, Page } from '#api';
import { useLanguage } from '../i18n/index.js';
import { ApiError, request } from './client.js';
import { token } from './token.js';

const RETRIES = 3;

export const queries = new QueryClient({
  defaultOptions: {
    queries: {
      // The feed says when a campaign has changed.
      staleTime: 30_000,
      // A laptop with no internet counts as offline, and still reaches its own server.
      networkMode: 'always',
      retry: (failures, error) => failures < RETRIES && error instanceof ApiError && error.isPassing,
    },
    mutations: { networkMode: 'always' },
  },
});

// What one reader was shown must not outlive their token.
token.subscribe(() => queries.clear());

export interface Reading {
  /** Goes on showing the last answer while the one for a new path is on its way. */
  keepPrevious?: boolean;
}

/** Reads `path`, and again whenever its campaign gets an entry. Without a path it waits. */
export function useGet<T>(path: string | undefined, { keepPrevious }: Reading = {}): UseQueryResult<T> {
  return useQuery({
    queryKey: [path, useLanguage()],
    queryFn: ({ signal }) => request<T>(path!, { signal }),
    enabled: path !== undefined,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

/** Every item of a paged route. */
export function useAll<T>(path: string): UseQueryResult<T[]> {
  return useQuery({
    queryKey: [path, useLanguage(), 'all'],
    async queryFn({ signal }) {
      const items: T[] = [];
      for (let next: string | null = path; next;) {
        const page: Page<T> = await request(next, { signal });
        items.push(...page.items);
        next = page.next;
      }
      return items;
    },
  });
}

/** Reads again every query whose key begins with this path or with one under it. */
export async function refresh(path: string): Promise<void> {
  const isUnder = ({ queryKey: [key] }: Query): boolean =>
    typeof key === 'string' && `${key.split('?')[0]}/`.startsWith(`${path}/`);
  // A first read that is under way would be waited for, not repeated, though it may have missed the news.
  await queries.cancelQueries({ predicate: (query) => isUnder(query) && query.state.data === undefined });
  await queries.invalidateQueries({ predicate: isUnder });
}

/** The shell has read it before any page is shown. */
export function useMe(): Me {
  return useMeQuery().data!;
}

export function useMeQuery(): UseQueryResult<Me> {
  return useQuery({ queryKey: ['/v1/me'], queryFn: () => request<Me>('/v1/me') });
}

export function useGames(): UseQueryResult<CatalogueItem[]> {
  return useQuery({
    queryKey: ['/v1/rulesets'],
    queryFn: async () => (await request<List<CatalogueItem>>('/v1/rulesets')).items,
    staleTime: Infinity,
  });
}
