import type { Database } from '#store-sql';
import { SpotlightRow } from '../models/attendance/rows.js';
import { liveProjection } from '../schema/projection.js';
import type { VisibleRows } from '../visibility/visible-rows.js';
import { actorName, joinActor } from './columns.js';

/**
 * A text that changes whenever a row of the reader's reports may have. It is made only of what that reader can see
 * anyway: the build, the head's hash, and the names of the members who sent a visible entry, which no entry holds.
 */
export async function revisionOf(database: Database, visible: VisibleRows, stream: string): Promise<string> {
  const checkpoint = await database.query(`SELECT version, hash FROM projections WHERE id = ${liveProjection()}`, [
    stream,
  ]);
  const actors = joinActor(visible.of(stream, SpotlightRow), 'r.actor')
    .select('r.actor', 'id')
    .addSelect(actorName('r.actor'), 'name')
    .distinct()
    .orderBy('r.actor');
  return JSON.stringify([checkpoint, await database.select(actors)]);
}
