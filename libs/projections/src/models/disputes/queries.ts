import type { DisputeView } from '#api';
import { ERASED_NAME, type Reader } from '#campaign';
import { translate } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { actorName, joinActor } from '../../reports/columns.js';
import { VisibleRows } from '../../visibility/visible-rows.js';
import { RemarkRow } from './rows.js';

export async function listDisputes(
  database: Database,
  { stream, history }: OpenCampaign,
  reader: Reader,
): Promise<DisputeView[]> {
  const visible = new VisibleRows(database, reader);
  const query = joinActor(visible.of(stream, RemarkRow), 'e.actor')
    .select('e.recordedAt', 'at')
    .addSelect(actorName('e.actor', ':erased'), 'speaker')
    .addSelect(visible.disputeStatus, 'status')
    .andWhere('r.seq <= :head')
    .orderBy('r.dispute')
    .addOrderBy('r.seq')
    .setParameters({ head: history.seq, erased: translate(ERASED_NAME, reader.language) });
  for (const field of ['dispute', 'seq', 'entry', 'verdict', 'text']) query.addSelect(`r.${field}`, field);
  const remarks = await database.select<RemarkRow & { speaker: string; at: string } & Pick<DisputeView, 'status'>>(
    query,
  );
  const disputes = new Map<number, DisputeView>();
  for (const { dispute: id, seq, entry, verdict, text, speaker, at, status } of remarks) {
    const remark = { seq, by: speaker, text, at };
    const dispute = disputes.get(id);
    if (entry !== null) disputes.set(id, { id, entry, status, opening: remark, comments: [], ruling: null });
    else if (dispute && verdict) dispute.ruling = remark;
    else dispute?.comments.push(remark);
  }
  return [...disputes.values()];
}
