import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { AUDIENCES, type Query, VisibleRows } from '../../visibility/visible-rows.js';
import { type Cue, CueRow } from './rows.js';

/** The table knows when a fight or a round begins and ends, even if the entry is secret. */
function turningCues(database: Database, { stream, history }: OpenCampaign, cue: Cue): Query {
  return new VisibleRows(database, AUDIENCES.gm)
    .of(stream, CueRow)
    .select('r.place', 'place')
    .andWhere('r.cue = :cue AND r.place <= :head', { cue, head: history.seq });
}

/** Where that last happened, looking no further back than `after`. */
export async function lastCue(database: Database, campaign: OpenCampaign, cue: Cue, after = 0): Promise<number> {
  const query = turningCues(database, campaign, cue).andWhere('r.place > :after', { after });
  const [last] = await database.select<{ place: number }>(query.orderBy('r.place', 'DESC').limit(1));
  return last?.place ?? after;
}

export async function roundsAfter(database: Database, campaign: OpenCampaign, after: number): Promise<number[]> {
  const query = turningCues(database, campaign, 'round').andWhere('r.place > :after', { after });
  return (await database.select<{ place: number }>(query)).map(({ place }) => place);
}

/** The NPCs whom the reader has seen come on since the stage was last cleared, and has not seen leave. */
export async function npcsOnStage(
  database: Database,
  campaign: OpenCampaign,
  visible: VisibleRows,
): Promise<Set<string>> {
  const cleared = await lastCue(database, campaign, 'clears');
  const latest = (cue: Cue): string => `max(CASE WHEN r.cue = '${cue}' THEN r.place ELSE 0 END)`;
  const query = visible
    .of(campaign.stream, CueRow)
    .select('r.character', 'character')
    .andWhere('r.place > :cleared', { cleared })
    .groupBy('r.character')
    .having(`${latest('enters')} > ${latest('leaves')}`);
  return new Set((await database.select<{ character: string }>(query)).map(({ character }) => character));
}
