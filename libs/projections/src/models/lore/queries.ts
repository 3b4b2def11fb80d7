import type { LoreDetail, LoreName, LoreRef, LoreView, Sighting, ThreadFilter, ThreadView } from '#api';
import type { Reader } from '#campaign';
import { Pace } from '#ledger';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { liveProjection } from '../../schema/projection.js';
import { AUDIENCES, VisibleRows } from '../../visibility/visible-rows.js';
import { type LoreBook, type LorePage, refTo } from './book.js';
import { LoreBooks } from './books.js';
import { Mentions, type Scope, TOLD_COLUMNS, type ToldRow, wasTold } from './mentions.js';

/** "Who else was there" goes by this many of the latest mentions, and names this many. */
const COMPANY = { mentions: 50, named: 12 };
/** "Met lately" looks back over this many entries at most, so many at a time. */
const LATELY = { entries: 2000, atOnce: 100 };

/** What one reader knows of lore and threads at one moment. */
export class LoreReading {
  constructor(
    readonly book: LoreBook,
    private readonly scope: Scope,
    private readonly books: LoreBooks,
  ) {}

  mentions(page: LorePage): Promise<Mentions> {
    return Mentions.of(this.scope, page);
  }

  async view(page: LorePage, given?: Mentions): Promise<LoreView> {
    const mentions = given ?? (await this.mentions(page));
    const { id, kind, name, aliases, text, characters } = page;
    const lastSeen = await mentions.seen('last');
    const firstSeen = lastSeen && (await mentions.seen('first'));
    return { id, kind, name, aliases, text, character: characters[0] ?? null, firstSeen, lastSeen };
  }

  async detail(page: LorePage): Promise<LoreDetail> {
    const mentions = await this.mentions(page);
    return {
      ...(await this.view(page, mentions)),
      company: await this.company(page, mentions),
      threads: this.book.threadsOf(page),
      ...(this.scope.reader.sees({ gmOnly: true }) && { gm: await this.gmHalf(page) }),
    };
  }

  threads({ status, kind, about, order }: ThreadFilter = {}): ThreadView[] {
    const all = this.book
      .threads(order)
      .filter((each) => (status ?? each.status) === each.status && (kind ?? each.kind) === each.kind);
    const page = about === undefined ? undefined : this.book.page(about);
    return about === undefined ? all : page ? this.book.threadsOf(page, all) : [];
  }

  /** All that a client needs to link a text by itself. */
  async names(): Promise<LoreName[]> {
    const known = this.scope.reader.sees({ gmOnly: true }) ? (await this.asTable()).book : this.book;
    return this.book.pages.map((page) => {
      const open = known.page(page.id)?.names ?? [];
      const secretNames = page.names.filter((name) => !open.includes(name));
      return { ...refTo(page), names: page.names, secretNames, dismissed: [...page.dismissed] };
    });
  }

  /** The people, other than player characters, who were mentioned last. The latest comes first. */
  async metLately(most: number): Promise<(LoreRef & { lastSeen: Sighting })[]> {
    const { database, campaign, reader, at } = this.scope;
    const sql = `SELECT ${TOLD_COLUMNS} FROM ${new VisibleRows(database, reader).entriesSeenAt(at)} e
      WHERE projection = ${liveProjection()} AND seq < ? AND told_at IS NULL ORDER BY seq DESC LIMIT ${LATELY.atOnce}`;
    const [met, pace] = [new Map<LorePage, Sighting>(), new Pace()];
    for (
      let [before, read] = [at + 1, 0];
      before > 1 && read < LATELY.entries && met.size < most;
      read += LATELY.atOnce
    ) {
      const rows = await database.query<ToldRow>(sql, [campaign.stream, before]);
      for (const row of rows) {
        if (pace.isDue) await pace.giveWay();
        const people = this.mentionedIn(row).filter(
          (page) => page.kind === 'person' && !page.isPlayerCharacter && !met.has(page),
        );
        if (people.length > 0 && (await wasTold(this.scope, row)))
          for (const page of people) met.set(page, { seq: row.seq, session: row.session });
      }
      before = rows.at(-1)?.seq ?? 0;
    }
    return [...met].slice(0, most).map(([page, lastSeen]) => ({ ...refTo(page), lastSeen }));
  }

  private mentionedIn({ prose, seq, told_at: place }: ToldRow): LorePage[] {
    return this.book.mentionedIn(prose ?? '', seq, place ?? seq);
  }

  private async company(page: LorePage, mentions: Mentions): Promise<LoreDetail['company']> {
    const times = new Map<LorePage, number>();
    let read = 0;
    for await (const row of mentions.find({ order: 'desc' })) {
      for (const other of this.mentionedIn(row)) if (other !== page) times.set(other, (times.get(other) ?? 0) + 1);
      if (++read === COMPANY.mentions) break;
    }
    const often = [...times].sort((one, other) => other[1] - one[1]).slice(0, COMPANY.named);
    return often.map(([other, count]) => ({ ...refTo(other), times: count }));
  }

  private async gmHalf({ id, secretText }: LorePage): Promise<LoreDetail['gm']> {
    const table = await this.asTable();
    const known = table.book.page(id);
    return { secretText, known: known ? await table.view(known) : null };
  }

  private asTable(): Promise<LoreReading> {
    return readLore(this.books, { ...this.scope, reader: AUDIENCES.table });
  }
}

async function readLore(books: LoreBooks, scope: Scope): Promise<LoreReading> {
  return new LoreReading(await books.open(scope.campaign, scope.reader, scope.at), scope, books);
}

const booksOf = new WeakMap<Database, LoreBooks>();

export function loreReading(
  database: Database,
  campaign: OpenCampaign,
  reader: Reader,
  at = campaign.history.seq,
): Promise<LoreReading> {
  if (!booksOf.has(database)) booksOf.set(database, new LoreBooks(database));
  return readLore(booksOf.get(database)!, { database, campaign, reader, at });
}
