import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Change, Sheet, TimelineItem } from '#api';
import { request, urlOf, useCampaign } from '../api/index.js';
import { readable } from '../entries/entry.js';
import { useLanguage } from '../i18n/index.js';
import { changesBetween } from '../sheets/differences.js';

const ENTRIES_BEFORE = 3;
const ENTRIES_AFTER = 3;

export interface ReplayFrame {
  at: number;
  /** The entry, among its neighbours. */
  items: TimelineItem[];
  sheets: Sheet[];
  changes: Change[];
}

/** One query for the entries and the sheets, so that they are always as of the same entry. */
export function useReplayFrame(at: number): UseQueryResult<ReplayFrame> {
  const { params } = useCampaign();
  return useQuery({
    queryKey: [urlOf('GET /v1/campaigns/{campaign}/timeline', { params }), useLanguage(), 'moment', at],
    placeholderData: keepPreviousData,
    gcTime: 30_000,
    async queryFn({ signal }) {
      const sheetsAt = async (seq: number): Promise<Sheet[]> =>
        (await request('GET /v1/campaigns/{campaign}/characters', { params, query: { at: seq }, signal })).items;
      const query = { after: Math.max(0, at - ENTRIES_BEFORE - 1), before: at + ENTRIES_AFTER + 1 };
      const [{ items }, sheets] = await Promise.all([
        request('GET /v1/campaigns/{campaign}/timeline', { params, query, signal }),
        sheetsAt(at),
      ]);
      // A secret entry tells nothing, but the players' own sheets still show what it did to them.
      const changes =
        readable(items.find(({ seq }) => seq === at))?.changes ?? changesBetween(await sheetsAt(at - 1), sheets);
      return { at, items, sheets, changes };
    },
  });
}
