import type { Sighting } from '#api';
import { giveWay } from '#ledger';
import type { GameEvent } from '#ruleset';
import type { Database } from '#store-sql';
import type { VisibleRows } from '../../visibility/visible-rows.js';
import { LoreRow } from './rows.js';

/** An event of lore or of a thread that stands. Its `session` is that of its place. */
export interface Step extends Sighting {
  place: number;
  event: GameEvent;
  /** The entry that revealed it: 0 if it was never secret, and infinite while it is. */
  secretUntil: number;
}

interface Row extends Sighting, Pick<LoreRow, 'place' | 'event' | 'restores'> {
  hidden: number;
  revealedBy: number | null;
}

const ROWS_AT_ONCE = 250;

/** What stands after entry `at`, going only by the entries that the reader could see then. In order of place. */
export async function stepsAt(database: Database, visible: VisibleRows, stream: string, at: number): Promise<Step[]> {
  const [standing, versions] = [new Map<number, Step | undefined>(), new Map<string, Step>()];
  for (let last: Pick<Row, 'seq' | 'place'> | undefined = { seq: 0, place: 0 }; last; await giveWay()) {
    const query = visible
      .seenBefore(visible.of(stream, LoreRow), at + 1)
      .andWhere('r.seq <= :at AND r.seq >= :seq AND (r.seq > :seq OR r.place > :place)', { at, ...last })
      .orderBy('r.seq')
      .addOrderBy('r.place')
      .limit(ROWS_AT_ONCE);
    for (const column of ['r.seq', 'r.place', 'r.event', 'r.restores', 'e.session', 'e.hidden', 'e.revealedBy'])
      query.addSelect(column, column.slice(2));
    const rows: Row[] = await database.select<Row>(query);
    for (const { seq, place, event, restores, session: own, hidden, revealedBy } of rows) {
      const session = (versions.get(`${place} ${place}`) ?? { session: own }).session;
      const secretUntil = hidden || (revealedBy ?? 0) > at ? Infinity : (revealedBy ?? 0);
      if (event)
        versions.set(`${place} ${seq}`, { seq, place, session, event: JSON.parse(event) as GameEvent, secretUntil });
      standing.set(place, versions.get(`${place} ${restores ?? seq}`));
    }
    const end = rows[ROWS_AT_ONCE - 1];
    last = end && { seq: end.seq, place: end.place };
  }
  return [...standing.values()].filter((step) => step !== undefined).sort((one, other) => one.place - other.place);
}
