import type { Movement, Purse, PurseLine } from '#api';
import type { Reader } from '#campaign';
import { Pace } from '#ledger';
import type { Database } from '#store-sql';
import { untoldMovements } from '../../visibility/untold-money.js';
import { type Query, VisibleRows } from '../../visibility/visible-rows.js';
import { MONEY } from './movements.js';
import { joinPlace, nameOf, reasonOf } from './report.js';
import { TransferRow } from './rows.js';

export interface TreasuryQuery {
  holder: string;
  /** The moment: just after this entry. */
  at: number;
  /** Only places before this one. */
  before?: number;
  limit: number;
}

/** Newest first. `before` is for the page that follows. */
export interface Lines<Line> {
  items: Line[];
  before?: number;
}

type Pager<Line> = (from: number, before: number, limit?: number) => Promise<Line[]>;

const NO_END = 2 ** 31 - 1;
/** A stack of arrows that a whole army has shared is followed no further. */
const MOST_HOLDERS = 50;

const newestFirst = (a: { place: number; seq: number }, b: typeof a): number => b.place - a.place || b.seq - a.seq;

/** The rows that move `:item` to or from `:holder`. */
const HELD = '((r.giver = :holder AND r.item = :item) OR (r.receiver = :holder AND r.received_as = :item))';
const GAINED = 'CASE WHEN r.receiver = :holder THEN r.units ELSE -r.units END';

/** Where money and items came from and went, in one reader's view. Wait for `Projector.caughtUp` first. */
export class Treasury {
  private readonly visible: VisibleRows;
  private readonly pace = new Pace();

  constructor(
    private readonly database: Database,
    private readonly stream: string,
    private readonly reader: Reader,
  ) {
    this.visible = new VisibleRows(database, reader);
  }

  /** `balance` is the holder's money at that moment. The caller checks that the reader sees that sheet. */
  async purse(query: TreasuryQuery, balance: number): Promise<Omit<Purse, 'next'> & Lines<PurseLine>> {
    const { holder, at, before = NO_END } = query;
    const told = (): Query => this.told(at).andWhere(HELD, { holder, item: MONEY });
    const untold = (): Query =>
      standingAt(untoldMovements(this.database, this.reader, this.stream), at).andWhere(HELD, { holder, item: MONEY });
    const page = await paged<Omit<PurseLine, 'balance'>>(query, async (...range) => {
      const known = await this.movements(told(), ...range);
      const unknown = await this.sumsByEntry(untold(), ...range);
      const lines = known.map((movement) => {
        const { seq, place, session, receiver, units } = movement;
        return { seq, place, session, change: receiver === holder ? units : -units, movement: shown(movement) };
      });
      return [...lines, ...unknown].sort(newestFirst);
    });
    const since = (rows: Query): Promise<number> => this.sum(rows.andWhere('r.place >= :before', { before }), GAINED);
    let running = balance - (await since(told())) - (await since(untold()));
    const items = page.items.map((line) => {
      running -= line.change;
      return { ...line, balance: running + line.change };
    });
    const received = await this.sum(told().andWhere('r.receiver = :holder'), 'r.units');
    const spent = await this.sum(told().andWhere('r.giver = :holder'), 'r.units');
    return { holder, balance, received, spent, untold: balance - received + spent, items, before: page.before };
  }

  /** The items that came to the holder or left. With `item`, that one's way through every pair of hands. */
  async items(query: TreasuryQuery, item?: string): Promise<Lines<Movement>> {
    const { holder, at } = query;
    const chain = item === undefined ? undefined : await this.holdersOf(holder, item, at);
    const rows = (): Query => {
      const all = this.told(at).andWhere(`r.item <> ''`);
      if (!chain) return all.andWhere('(r.giver = :holder OR r.receiver = :holder)', { holder });
      const each = chain.map((_, n) => HELD.replace(/:(holder|item)/g, `:$1${n}`));
      chain.forEach(([one, id], n) => all.setParameters({ [`holder${n}`]: one, [`item${n}`]: id }));
      return all.andWhere(`(${each.join(' OR ')})`);
    };
    const page = await paged(query, (...range) => this.movements(rows(), ...range));
    return { ...page, items: page.items.map(shown) };
  }

  /** Everyone who is linked to this holder by a handover of the item, with the id that it had there. */
  private async holdersOf(first: string, id: string, at: number): Promise<[holder: string, item: string][]> {
    const found = new Map<string, [string, string]>([[`${first} ${id}`, [first, id]]]);
    for (const [holder, item] of found.values()) {
      const links = this.told(at)
        .andWhere(`${HELD} AND r.giver IS NOT NULL AND r.receiver IS NOT NULL`, { holder, item })
        .distinct()
        .limit(MOST_HOLDERS);
      for (const column of ['giver', 'item', 'receiver', 'receivedAs']) links.addSelect(`r.${column}`, column);
      for (const link of await this.select<Record<'giver' | 'item' | 'receiver' | 'receivedAs', string>>(links)) {
        if (found.size >= MOST_HOLDERS) return [...found.values()];
        found.set(`${link.giver} ${link.item}`, [link.giver, link.item]);
        found.set(`${link.receiver} ${link.receivedAs}`, [link.receiver, link.receivedAs]);
      }
    }
    return [...found.values()];
  }

  private told(at: number): Query {
    return standingAt(this.visible.of(this.stream, TransferRow), at);
  }

  private movements(rows: Query, from: number, before: number, limit?: number): Promise<Movement[]> {
    const query = between(rows, from, before, limit).addOrderBy('r.n', 'DESC');
    for (const column of ['kind', 'giver', 'receiver', 'item', 'receivedAs', 'itemName', 'units', 'command'])
      query.addSelect(`r.${column}`, column);
    return this.select<Movement>(
      query
        .addSelect(nameOf('giver')(this.visible), 'giverName')
        .addSelect(nameOf('receiver')(this.visible), 'receiverName')
        .addSelect(reasonOf(this.visible), 'reason'),
    );
  }

  private async sumsByEntry(
    rows: Query,
    from: number,
    before: number,
    limit?: number,
  ): Promise<Omit<PurseLine, 'balance'>[]> {
    const query = between(rows, from, before, limit).addSelect(`sum(${GAINED})`, 'change');
    const sums = await this.select<Omit<PurseLine, 'balance' | 'movement'>>(
      query.groupBy('r.place').addGroupBy('r.seq').addGroupBy('o.session').having(`sum(${GAINED}) <> 0`),
    );
    return sums.map((line) => ({ ...line, movement: null }));
  }

  private async sum(rows: Query, of: string): Promise<number> {
    const [found] = await this.select<{ total: number | null }>(rows.select(`sum(${of})`, 'total'));
    return found?.total ?? 0;
  }

  /** One answer takes many queries, each over all that a holder ever had. */
  private async select<Row>(query: Query): Promise<Row[]> {
    if (this.pace.isDue) await this.pace.giveWay();
    return this.database.select<Row>(query);
  }
}

function standingAt(rows: Query, at: number): Query {
  return rows.andWhere('r.since <= :at AND (r.until IS NULL OR r.until > :at)', { at });
}

function between(rows: Query, from: number, before: number, limit?: number): Query {
  return joinPlace(rows)
    .addSelect('r.seq', 'seq')
    .addSelect('r.place', 'place')
    .addSelect('o.session', 'session')
    .andWhere('r.place >= :from AND r.place < :before', { from, before })
    .orderBy('r.place', 'DESC')
    .addOrderBy('r.seq', 'DESC')
    .limit(limit);
}

function shown({ item, receivedAs, ...movement }: Movement): Movement {
  return { ...movement, item: item || null, receivedAs: receivedAs || null };
}

/** A page goes past its limit rather than split one entry's lines. */
async function paged<Line extends { place: number }>(
  { before = NO_END, limit }: TreasuryQuery,
  read: Pager<Line>,
): Promise<Lines<Line>> {
  const first = await read(0, before, limit + 1);
  if (first.length <= limit) return { items: first };
  const { place } = first[limit - 1]!;
  const hasMore = (await read(0, place, 1)).length > 0;
  return { items: await read(place, before), before: hasMore ? place : undefined };
}
