import type { DisputeView, SceneView, SessionView } from '#api';
import type { Reader } from '#campaign';
import type { JsonObject } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { listDisputes } from './reading/disputes.js';
import { type HistoryPage, historyPage, type HistoryQuery } from './reading/history.js';
import { viewScene } from './reading/scene.js';
import { findSession, listSessions } from './reading/sessions.js';
import { viewSettings } from './reading/settings.js';
import { type TimelinePage, timelinePage, type TimelineQuery } from './reading/timeline.js';
import { LIVE } from './schema/schema.js';

/** What the read models answer, in the reader's view. Wait for `Projector.caughtUp` first. */
export class ReadModels {
  constructor(private readonly database: Database) {}

  timeline(campaign: OpenCampaign, reader: Reader, query: TimelineQuery): Promise<TimelinePage> {
    return timelinePage(this.database, campaign, reader, query);
  }

  /** The entry that replaced each of these, for those that were replaced. */
  async voidedBy(stream: string, seqs: readonly number[]): Promise<Map<number, number>> {
    const [among, list] =
      this.database.dialect === 'postgres'
        ? ['= ANY(?)', seqs]
        : ['IN (SELECT value FROM json_each(?))', JSON.stringify(seqs)];
    const rows = await this.database.query<{ seq: number; voided_by: number }>(
      `SELECT seq, voided_by FROM projected_entries
       WHERE projection = ${LIVE} AND seq ${among} AND voided_by IS NOT NULL`,
      [stream, list],
    );
    return new Map(rows.map((row) => [row.seq, row.voided_by]));
  }

  history(campaign: OpenCampaign, reader: Reader, character: string, query: HistoryQuery): Promise<HistoryPage> {
    return historyPage(this.database, campaign, reader, character, query);
  }

  sessions(campaign: OpenCampaign): Promise<SessionView[]> {
    return listSessions(this.database, campaign);
  }

  session(campaign: OpenCampaign, number: number): Promise<SessionView | undefined> {
    return findSession(this.database, campaign, number);
  }

  disputes(campaign: OpenCampaign, reader: Reader): Promise<DisputeView[]> {
    return listDisputes(this.database, campaign, reader);
  }

  scene(campaign: OpenCampaign, reader: Reader): Promise<SceneView> {
    return viewScene(this.database, campaign, reader);
  }

  settings(campaign: OpenCampaign, reader: Reader): Promise<JsonObject> {
    return viewSettings(this.database, campaign, reader);
  }
}
