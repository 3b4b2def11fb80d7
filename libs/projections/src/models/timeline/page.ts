import type { Reader } from '#campaign';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import type { Range } from '../../projecting/entry-context.js';
import { VisibleRows } from '../../visibility/visible-rows.js';
import { findSession } from '../sessions/queries.js';
import { findEntries } from './search/find.js';
import { tag } from './search/tags.js';
import { searchable } from './search/words.js';

export interface TimelineQuery {
  after?: number;
  before?: number;
  limit: number;
  order: 'asc' | 'desc';
  session?: number;
  character?: string;
  event?: string;
  q?: string;
}

export interface TimelinePage {
  seqs: number[];
  more: boolean;
}

export async function timelinePage(
  database: Database,
  campaign: OpenCampaign,
  reader: Reader,
  query: TimelineQuery,
): Promise<TimelinePage> {
  const { limit, order, character, event } = query;
  const { after, upTo } = await rangeOf(database, campaign, query);
  const visible = new VisibleRows(database, reader);
  const phrase = searchable(query.q ?? '').trim();
  const texts = phrase ? [phrase] : [];
  const tags = [...(character ? [visible.characterTag(character)] : []), ...(event ? [tag.event(event)] : [])];
  if (texts.length === 0 && tags.length === 0) {
    // Secret entries are listed too: they show redacted.
    const length = Math.max(0, Math.min(limit, upTo - after));
    const seqs = Array.from({ length }, (_, index) => (order === 'asc' ? after + 1 + index : upTo - index));
    return { seqs, more: upTo - after > limit };
  }
  const search = { stream: campaign.stream, after, upTo, order, tags, texts };
  const seqs: number[] = [];
  for await (const { seq } of findEntries<{ seq: number }>(database, visible.entries, search, 'seq')) {
    if (seqs.length === limit) return { seqs, more: true };
    seqs.push(seq);
  }
  return { seqs, more: false };
}

async function rangeOf(database: Database, campaign: OpenCampaign, query: TimelineQuery): Promise<Range> {
  const { after = 0, before = Infinity, session } = query;
  const within =
    session === undefined
      ? { firstSeq: 1, lastSeq: campaign.history.seq }
      : await findSession(database, campaign, session);
  if (!within) return { after: 0, upTo: 0 };
  return { after: Math.max(after, within.firstSeq - 1), upTo: Math.min(before - 1, within.lastSeq) };
}
