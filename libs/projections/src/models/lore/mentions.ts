import type { Sighting } from '#api';
import type { Reader } from '#campaign';
import { Pace } from '#ledger';
import { type NameFinder, searchable } from '#i18n';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { VisibleRows } from '../../visibility/visible-rows.js';
import { SessionRow } from '../sessions/rows.js';
import { findEntries, type Search } from '../timeline/search/find.js';
import { blocksWith } from '../timeline/search/full-text-index.js';
import { packTags, tag } from '../timeline/search/tags.js';
import { termsOfName, termsOfSearch } from '../timeline/search/terms.js';
import { sessionsOf } from '../timeline/sessions.js';
import { finderOf, type LorePage } from './book.js';
import { StandingChangeRow } from './rows.js';

/** Where, for whom and as of when mentions are looked for. */
export interface Scope {
  database: Database;
  campaign: OpenCampaign;
  reader: Reader;
  at: number;
}

export interface ToldRow extends Sighting {
  tags: string;
  prose: string | null;
  told_at: number | null;
  voided_by: number | null;
}

export const TOLD_COLUMNS = 'seq, session, tags, prose, told_at, voided_by';

/** How many entries that were written out of turn are weighed in finding the first mention. */
const MOST_OUT_OF_TURN = 100;

/** Whether an entry was part of the story at that moment. */
export async function wasTold({ database, campaign, reader, at }: Scope, row: ToldRow): Promise<boolean> {
  if (row.prose === null) return false;
  if (at === campaign.history.seq && (row.voided_by ?? 0) <= at) return row.voided_by === null;
  const query = new VisibleRows(database, reader)
    .of(campaign.stream, StandingChangeRow)
    .select('r.stands', 'stands')
    .andWhere('r.entry = :seq AND r.since <= :at', { seq: row.seq, at });
  const [last] = await database.select<{ stands: number }>(query.orderBy('r.since', 'DESC').limit(1));
  return last?.stands !== 0;
}

/** The entries that mention one page. The full-text index says which blocks of entries are worth reading. */
export class Mentions {
  private constructor(
    private readonly scope: Scope,
    private readonly page: LorePage,
    private readonly finder: NameFinder<LorePage>,
    private readonly oneOf: NonNullable<Search['oneOf']>,
  ) {}

  static async of(scope: Scope, page: LorePage): Promise<Mentions> {
    const { database, campaign, reader } = scope;
    const visible = new VisibleRows(database, reader);
    const texts = [...new Set(page.names.map((name) => searchable(name).trim()))].filter(Boolean);
    const tags = page.characters.map((id) => visible.characterTag(id));
    const blocks = new Set<number>();
    for (const terms of [...texts.map(termsOfName), ...tags.map((each) => termsOfSearch([each], []))])
      for (const block of await blocksWith(database, campaign.stream, terms)) blocks.add(block);
    return new Mentions(scope, page, finderOf(page), { texts, tags, blocks });
  }

  /** `search` narrows them further. */
  async *find(search: Partial<Search> & Pick<Search, 'order'>): AsyncGenerator<ToldRow> {
    const { database, campaign, reader, at } = this.scope;
    const { stream } = campaign;
    const whole = { stream, after: 0, tags: [], ...search, upTo: Math.min(at, search.upTo ?? at), oneOf: this.oneOf };
    const source = new VisibleRows(database, reader).entriesSeenAt(at);
    // A block may hold hundreds of long notes, each of which is read word by word.
    const pace = new Pace();
    for await (const row of findEntries<ToldRow>(database, source, whole, TOLD_COLUMNS)) {
      if (pace.isDue) await pace.giveWay();
      if (this.isIn(row) && (await wasTold(this.scope, row))) yield row;
    }
  }

  /** In the story's order, where an amended note stays at its place and one that was added later is in its session. */
  async seen(end: 'first' | 'last'): Promise<Sighting | null> {
    const rows: ToldRow[] = [];
    for await (const row of this.find({ order: end === 'first' ? 'asc' : 'desc' }))
      if (rows.push(row) === MOST_OUT_OF_TURN || row.told_at === null) break;
    if (end === 'first' && rows.length > 0) {
      for await (const row of this.find({ order: 'asc', after: rows.at(-1)!.seq, tags: [tag.outOfTurn] }))
        if (rows.push(row) >= MOST_OUT_OF_TURN) break;
    }
    const placed = await this.placed(rows);
    const found = placed.sort((a, b) => a.position - b.position || a.seq - b.seq).at(end === 'first' ? 0 : -1);
    return found ? { seq: found.seq, session: found.session } : null;
  }

  private async placed(rows: readonly ToldRow[]): Promise<(Sighting & { position: number })[]> {
    const places = rows.flatMap(({ told_at: place }) => place ?? []);
    if (places.length === 0) return rows.map(({ seq, session }) => ({ seq, session, position: seq }));
    const { database, campaign, reader } = this.scope;
    const sessions = await sessionsOf(database, campaign.stream, places);
    const ends = await database.select<{ session: number; seq: number | null }>(
      new VisibleRows(database, reader)
        .of(campaign.stream, SessionRow)
        .select('r.session', 'session')
        .addSelect('r.lastSeq', 'seq')
        .andWhere('r.session IN (:...numbers)', { numbers: [...new Set(sessions.values())].map((each) => each ?? 0) }),
    );
    return rows.map(({ seq, session: own, told_at: place }) => {
      if (place === null) return { seq, session: own, position: seq };
      const session = sessions.get(place) ?? null;
      return { seq, session, position: Math.min(place, ends.find((end) => end.session === session)?.seq ?? place) };
    });
  }

  private isIn({ seq, told_at: place, tags, prose }: ToldRow): boolean {
    if (prose === null || this.page.dismissed.some((entry) => entry === seq || entry === place)) return false;
    return this.oneOf.tags.some((each) => tags.includes(packTags([each]))) || this.finder.all(prose).length > 0;
  }
}
