import type { DisputeView } from '#api';
import { ERASED_NAME, type Reader } from '#campaign';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { actorName, joinActor } from '../schema/actors.js';
import type { RemarkRow } from '../schema/entities.js';
import { LIVE } from '../schema/schema.js';

export async function listDisputes(
  database: Database,
  { stream, history }: OpenCampaign,
  reader: Reader,
): Promise<DisputeView[]> {
  const remarks = await database.query<RemarkRow & { speaker: string; at: string }>(
    `SELECT r.dispute, r.seq, r.entry, r.verdict, r.text, e.recorded_at AS at, ${actorName('e.actor', ERASED_NAME[reader.language])} AS speaker
     FROM projections p
     CROSS JOIN projected_remarks r
     CROSS JOIN projected_entries e ${joinActor('e.actor')}
     WHERE p.id = ${LIVE} AND r.projection = p.id AND r.seq <= ? AND e.projection = p.id AND e.seq = r.seq
       ${reader.isGm ? '' : 'AND e.hidden = 0'}
     ORDER BY r.dispute, r.seq`,
    [stream, history.seq],
  );
  const disputes = new Map<number, DisputeView>();
  for (const { dispute: id, seq, entry, verdict, text, speaker, at } of remarks) {
    const remark = { seq, by: speaker, text, at };
    const dispute = disputes.get(id);
    if (entry !== null) disputes.set(id, { id, entry, status: 'open', opening: remark, comments: [], ruling: null });
    else if (dispute && verdict) Object.assign(dispute, { status: verdict, ruling: remark });
    else dispute?.comments.push(remark);
  }
  return [...disputes.values()];
}
