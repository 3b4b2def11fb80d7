import { Inject, Injectable } from '@nestjs/common';
import type { TimelineItem } from '#api';
import { History, memberNames, prepareChanges, type Reader, standingOf, type Transition, viewEntry } from '#campaign';
import { type LedgerStore, Pace, sourceOf } from '#ledger';
import { ReadModels } from '#projections';
import type { OpenCampaign } from '#scribe';
import { MemberStore, SnapshotStore } from '#store-sql';
import { LEDGER_STORE } from '../storage/injection-tokens.js';

/** What the states of the entries that wait to be shown may take together. */
const MOST_COPIED = 2 * 2 ** 20;

/** Makes stored entries into what one reader is shown. The campaign's read models must have caught up. */
@Injectable()
export class EntryViews {
  constructor(
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly members: MemberStore,
    private readonly snapshots: SnapshotStore,
    private readonly readModels: ReadModels,
  ) {}

  /** In the order of `seqs`. */
  async of(campaign: OpenCampaign, seqs: readonly number[], reader: Reader): Promise<TimelineItem[]> {
    if (seqs.length === 0) return [];
    const { stream, history } = campaign;
    const whole = new History(history.definition, sourceOf(this.ledger, stream), this.snapshots.of(stream));
    const [views, waiting] = [[] as TimelineItem[], [] as Transition[]];
    let copied = 0;
    for await (const transition of this.readModels.transitions(campaign, seqs, whole)) {
      waiting.push(transition);
      copied += transition.copied ?? 0;
      if (copied <= MOST_COPIED) continue;
      views.push(...(await this.viewsOf(campaign, waiting.splice(0), reader)));
      copied = 0;
    }
    if (waiting.length > 0) views.push(...(await this.viewsOf(campaign, waiting, reader)));
    const bySeq = new Map(views.map((view) => [view.seq, view]));
    return seqs.map((seq) => bySeq.get(seq)!);
  }

  private async viewsOf(campaign: OpenCampaign, transitions: Transition[], reader: Reader): Promise<TimelineItem[]> {
    const { stream, history } = campaign;
    const seqs = transitions.map(({ entry }) => entry.seq);
    const voidedBy = await this.readModels.voidedBy(stream, seqs);
    const places = transitions.map(({ entry }) => standingOf(entry).place);
    const starred = await this.readModels.starred(campaign, reader, {
      from: Math.min(...places),
      to: Math.max(...places),
    });
    const afterwards = {
      starred: new Set(starred.map(({ seq }) => seq)),
      now: history.state,
      voidedBy: (seq: number) => voidedBy.get(seq),
      sessions: await this.readModels.sessionsOf(stream, seqs),
      memberName: memberNames(await this.members.list(stream), reader.language),
    };
    const [views, pace] = [[] as TimelineItem[], new Pace()];
    for (const transition of transitions) {
      if (pace.isDue) await pace.giveWay();
      await prepareChanges(history.definition, transition, reader);
      views.push(viewEntry(history.definition, transition, reader, afterwards));
    }
    return views;
  }
}
