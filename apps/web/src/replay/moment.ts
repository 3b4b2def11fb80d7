import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Change, List, Sheet, TimelineItem } from '#api';
import { request, useCampaign, withQuery } from '../api/index.js';
import { readable } from '../entries/entry.js';
import { useLanguage } from '../i18n/index.js';
import { changesBetween } from '../sheets/differences.js';

const ENTRIES_BEFORE = 3;
const ENTRIES_AFTER = 3;

export interface Moment {
  at: number;
  /** The entry, among its neighbours. */
  items: TimelineItem[];
  sheets: Sheet[];
  changes: Change[];
}

/** Read as one, so that the story and the sheets never show different moments. */
export function useMoment(at: number): UseQueryResult<Moment> {
  const { api } = useCampaign();
  return useQuery({
    queryKey: [`${api}/timeline`, useLanguage(), 'moment', at],
    placeholderData: keepPreviousData,
    gcTime: 30_000,
    async queryFn({ signal }) {
      const list = async <T>(route: string, query: Record<string, number>): Promise<T[]> =>
        (await request<List<T>>(withQuery(`${api}/${route}`, query), { signal })).items;
      const [items, sheets] = await Promise.all([
        list<TimelineItem>('timeline', { after: Math.max(0, at - ENTRIES_BEFORE - 1), before: at + ENTRIES_AFTER + 1 }),
        list<Sheet>('characters', { at }),
      ]);
      // A secret entry tells nothing, but the players' own sheets still show what it did to them.
      const changes =
        readable(items.find(({ seq }) => seq === at))?.changes ??
        changesBetween(await list<Sheet>('characters', { at: at - 1 }), sheets);
      return { at, items, sheets, changes };
    },
  });
}
