import type { UseQueryResult } from '@tanstack/react-query';
import type { EntryView, RedactedEntry, TimelineItem } from '#api';
import { useCampaign, useGet } from '../api/index.js';

export function useEntry(seq: number): UseQueryResult<TimelineItem> {
  return useGet('GET /v1/campaigns/{campaign}/entries/{seq}', { params: { ...useCampaign().params, seq } });
}

export function isRedacted(item: TimelineItem): item is RedactedEntry {
  return 'redacted' in item;
}

export function readable(item: TimelineItem | undefined): EntryView | undefined {
  return item && !isRedacted(item) ? item : undefined;
}

/** The command that an amendment of this entry would decide again. */
export function commandOf(entry: EntryView): EntryView['command'] {
  return entry.redone ?? entry.command;
}
