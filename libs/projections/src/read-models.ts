import type { DisputeView, Found, Recap, SceneView, SessionView } from '#api';
import type { History, Reader, Transition } from '#campaign';
import type { JsonObject } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { homeOf, type HomeOutline, lastPlayedAt } from './home/home.js';
import { viewScene } from './models/characters/scene.js';
import { listDisputes } from './models/disputes/queries.js';
import { type LoreReading, loreReading } from './models/lore/queries.js';
import { search } from './models/lore/search.js';
import { narrowedTransitions } from './models/moments/narrowed.js';
import { findSession, listSessions } from './models/sessions/queries.js';
import { type StarQuery, type StarredMoment, starredMoments } from './models/stars/queries.js';
import { projectedName, viewName, viewSettings } from './models/settings/queries.js';
import { type HistoryPage, historyPage, type HistoryQuery } from './models/timeline/history.js';
import { type TimelinePage, timelinePage, type TimelineQuery } from './models/timeline/page.js';
import { revealedBy } from './models/timeline/reveals.js';
import { sessionsOf } from './models/timeline/sessions.js';
import { voidedBy } from './models/timeline/voids.js';
import { recapOfSessions } from './recap/several.js';

/** What the read models answer, in the reader's view. Wait for `Projector.caughtUp` first. */
export class ReadModels {
  constructor(private readonly database: Database) {}

  timeline(campaign: OpenCampaign, reader: Reader, query: TimelineQuery): Promise<TimelinePage> {
    return timelinePage(this.database, campaign, reader, query);
  }

  /** For showing entries. `whole` is a history before entry 1, for those that the read model cannot serve. */
  transitions(campaign: OpenCampaign, seqs: readonly number[], whole: History): AsyncGenerator<Transition> {
    return narrowedTransitions(this.database, campaign, seqs, whole);
  }

  voidedBy(stream: string, seqs: readonly number[]): Promise<Map<number, number>> {
    return voidedBy(this.database, stream, seqs);
  }

  revealedBy(stream: string, reader: Reader, query: { reveal: number; limit: number }): Promise<number[]> {
    return revealedBy(this.database, stream, reader, query);
  }

  sessionsOf(stream: string, seqs: readonly number[]): Promise<Map<number, number | null>> {
    return sessionsOf(this.database, stream, seqs);
  }

  history(campaign: OpenCampaign, reader: Reader, character: string, query: HistoryQuery): Promise<HistoryPage> {
    return historyPage(this.database, campaign, reader, character, query);
  }

  sessions(campaign: OpenCampaign, reader: Reader, first?: number, last?: number): Promise<SessionView[]> {
    return listSessions(this.database, campaign, reader, first, last);
  }

  session(campaign: OpenCampaign, reader: Reader, number: number): Promise<SessionView | undefined> {
    return findSession(this.database, campaign, reader, number);
  }

  /** Lore and threads, now or just after entry `at`. */
  lore(campaign: OpenCampaign, reader: Reader, at?: number): Promise<LoreReading> {
    return loreReading(this.database, campaign, reader, at);
  }

  search(campaign: OpenCampaign, reader: Reader, q: string): Promise<Found> {
    return search(this.database, campaign, reader, q);
  }

  starred({ stream }: OpenCampaign, reader: Reader, query?: StarQuery): Promise<StarredMoment[]> {
    return starredMoments(this.database, stream, reader, query);
  }

  recap(campaign: OpenCampaign, reader: Reader, sessions: SessionView[], character?: string): Promise<Recap> {
    return recapOfSessions(this.database, campaign, reader, sessions, character);
  }

  home(campaign: OpenCampaign, reader: Reader, played: readonly string[] = []): Promise<HomeOutline> {
    return homeOf(this.database, campaign, reader, played);
  }

  lastPlayedAt(campaign: OpenCampaign, reader: Reader): Promise<string | null> {
    return lastPlayedAt(this.database, campaign, reader);
  }

  disputes(campaign: OpenCampaign, reader: Reader): Promise<DisputeView[]> {
    return listDisputes(this.database, campaign, reader);
  }

  scene(campaign: OpenCampaign, reader: Reader, played: readonly string[] = []): Promise<SceneView> {
    return viewScene(this.database, campaign, reader, played);
  }

  projectedName(stream: string, reader: Reader): Promise<string | undefined> {
    return projectedName(this.database, stream, reader);
  }

  name(campaign: OpenCampaign, reader: Reader): Promise<string> {
    return viewName(this.database, campaign, reader);
  }

  settings(campaign: OpenCampaign, reader: Reader): Promise<JsonObject> {
    return viewSettings(this.database, campaign, reader);
  }
}
