import { LRUCache } from 'lru-cache';
import type { Reader } from '#campaign';
import { searchable } from '#i18n';
import { pacedMap } from '#ledger';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { AUDIENCES, VisibleRows } from '../../visibility/visible-rows.js';
import { sessionDetail } from './details.js';
import { SessionRow } from './rows.js';

interface SessionText {
  number: number;
  title: string | null;
  /** Its title and summary, in the form that is searched. */
  words: string;
}

/** The search box asks again at each key that is pressed. Sizes are in characters, roughly. */
const lately = new LRUCache<string, readonly SessionText[]>({
  ttl: 10_000,
  maxSize: 4_000_000,
  sizeCalculation: (texts) => texts.reduce((size, { words }) => size + 100 + words.length, 100),
});

/** What a search can find each session by, oldest first. */
export async function sessionTexts(
  database: Database,
  { stream, history }: OpenCampaign,
  { audience }: Reader,
): Promise<readonly SessionText[]> {
  const key = `${stream} ${history.seq} ${audience}`;
  const known = lately.get(key);
  if (known) return known;
  const visible = new VisibleRows(database, AUDIENCES[audience]);
  const query = visible.of(stream, SessionRow).addSelect('r.session', 'session').orderBy('r.session');
  for (const detail of ['title', 'summary'] as const) query.addSelect(sessionDetail(visible, 'r', detail), detail);
  const rows = await database.select<SessionRow>(
    query.andWhere('r.session <= :last', { last: history.state.sessions }),
  );
  const texts = await pacedMap(rows, ({ session, title, summary }) => ({
    number: session,
    title,
    words: searchable([title, summary].join(' | ')),
  }));
  lately.set(key, texts);
  return texts;
}
