import type { SessionView } from '#api';
import type { Reader } from '#campaign';
import { soughtIn } from '#i18n';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import type { Range } from '../../projecting/entry-context.js';
import { VisibleRows } from '../../visibility/visible-rows.js';
import { entriesAbout } from '../lore/timeline-filter.js';
import { findSession } from '../sessions/queries.js';
import { starredMoments } from '../stars/queries.js';
import { findEntries } from './search/find.js';
import { withFormerNames } from './search/former-names.js';
import { tag, type Topic } from './search/tags.js';
import { entriesOfSession } from './sessions.js';

export interface TimelineQuery {
  after?: number;
  before?: number;
  limit: number;
  order: 'asc' | 'desc';
  session?: number;
  character?: string;
  event?: string;
  topic?: Topic;
  lore?: string;
  thread?: string;
  at?: number;
  starred?: boolean;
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
  const session =
    query.session === undefined ? undefined : await findSession(database, campaign, reader, query.session);
  if (query.session !== undefined && !session) return { seqs: [], more: false };
  const { after, upTo } = rangeOf(campaign, query, session);
  const visible = new VisibleRows(database, reader);
  const texts = await withFormerNames(database, visible, campaign.stream, soughtIn(query.q ?? ''));
  const tags = [...(character ? [visible.characterTag(character)] : []), ...(event ? [tag.event(event)] : [])];
  if (query.topic) tags.push(tag.topic(query.topic));
  const among = query.starred
    ? (await starredMoments(database, campaign.stream, reader)).map(({ seq }) => seq)
    : undefined;
  const isAboutLore = query.lore !== undefined || query.thread !== undefined;
  if (!isAboutLore && !among && texts.length === 0 && tags.length === 0) {
    if (session) {
      const within = { stream: campaign.stream, session: session.number, lastSeq: session.lastSeq, after, upTo };
      const found = await entriesOfSession(database, visible, { ...within, order, limit: limit + 1 });
      return { seqs: found.slice(0, limit), more: found.length > limit };
    }
    // Secret entries are listed too: they show redacted.
    const length = Math.max(0, Math.min(limit, upTo - after));
    const seqs = Array.from({ length }, (_, index) => (order === 'asc' ? after + 1 + index : upTo - index));
    return { seqs, more: upTo - after > limit };
  }
  const search = { stream: campaign.stream, session: query.session, after, upTo, order, tags, texts, among };
  const seqs: number[] = [];
  const found = isAboutLore
    ? entriesAbout({ database, campaign, reader, at: query.at ?? campaign.history.seq }, query, search)
    : findEntries<{ seq: number }>(database, visible.entries, search, 'seq');
  for await (const { seq } of found) {
    if (seqs.length === limit) return { seqs, more: true };
    seqs.push(seq);
  }
  return { seqs, more: false };
}

/** A session's entries lie anywhere after its start, since one can be added to it later. */
function rangeOf(
  { history }: OpenCampaign,
  { after = 0, before = Infinity, at = Infinity }: TimelineQuery,
  session?: SessionView,
): Range {
  return { after: Math.max(after, (session?.firstSeq ?? 1) - 1), upTo: Math.min(before - 1, at, history.seq) };
}
