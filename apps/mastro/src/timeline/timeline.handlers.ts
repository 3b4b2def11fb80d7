import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import {
  type DisputeView,
  PAGE_SIZE,
  type SceneView,
  type SessionView,
  type TimelineFilter,
  type TimelineItem,
} from '#api';
import type { Reader } from '#campaign';
import { giveWay } from '#ledger';
import { ReadModels } from '#projections';
import type { OpenCampaign } from '#scribe';
import { UnderWay } from '../access/under-way.js';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { Campaigns, checkEntryExists } from '../ledger/campaigns.js';
import { EntryViews } from './entry-views.js';

/** A page that is longer than the usual one ends early once its JSON has this many characters. */
const MOST_CHARACTERS = 4 * 2 ** 20;

export interface TimelinePage {
  items: TimelineItem[];
  /** The filter for the page that follows. */
  next?: TimelineFilter;
}

export class GetTimeline extends CampaignQuery<TimelinePage, TimelineFilter> {}

@QueryHandler(GetTimeline)
export class GetTimelineHandler implements IQueryHandler<GetTimeline> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly readModels: ReadModels,
    private readonly views: EntryViews,
    private readonly underWay: UnderWay,
  ) {}

  async execute({ caller, campaign: id, params }: GetTimeline): Promise<TimelinePage> {
    const campaign = await this.campaigns.projected(id, caller);
    const { limit = PAGE_SIZE, order = 'asc' } = params;
    // The read models may have run ahead of the head at which this read began.
    const before = Math.min(params.before ?? Infinity, campaign.history.seq + 1);
    const { seqs, more } = await this.readModels.timeline(campaign, caller.reader, { ...params, before, limit, order });
    const items = await this.underWay.inTurn(caller, () => this.firstViews(campaign, seqs, caller.reader));
    const onward = { ...params, [order === 'asc' ? 'after' : 'before']: seqs[items.length - 1] };
    return { items, next: more || items.length < seqs.length ? onward : undefined };
  }

  /** What is counted is what this reader is shown, so the length of a page tells nothing of a secret. */
  private async firstViews(campaign: OpenCampaign, seqs: readonly number[], reader: Reader): Promise<TimelineItem[]> {
    const items: TimelineItem[] = [];
    for (let characters = 0; characters < MOST_CHARACTERS; await giveWay()) {
      const views = await this.views.of(campaign, seqs.slice(items.length, items.length + PAGE_SIZE), reader);
      items.push(...views);
      if (items.length === seqs.length) return items;
      characters += JSON.stringify(views).length;
    }
    return items;
  }
}

export class GetEntry extends CampaignQuery<TimelineItem, number> {}

@QueryHandler(GetEntry)
export class GetEntryHandler implements IQueryHandler<GetEntry> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly views: EntryViews,
  ) {}

  async execute({ caller, campaign: id, params: seq }: GetEntry): Promise<TimelineItem> {
    const campaign = await this.campaigns.projected(id, caller);
    checkEntryExists(campaign, seq, 'missing');
    return (await this.views.of(campaign, [seq], caller.reader))[0]!;
  }
}

export class GetSessions extends CampaignQuery<SessionView[]> {}

@QueryHandler(GetSessions)
export class GetSessionsHandler implements IQueryHandler<GetSessions> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ caller, campaign }: GetSessions): Promise<SessionView[]> {
    return this.readModels.sessions(await this.campaigns.projected(campaign, caller), caller.reader);
  }
}

export class GetDisputes extends CampaignQuery<DisputeView[]> {}

@QueryHandler(GetDisputes)
export class GetDisputesHandler implements IQueryHandler<GetDisputes> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ caller, campaign }: GetDisputes): Promise<DisputeView[]> {
    return this.readModels.disputes(await this.campaigns.projected(campaign, caller), caller.reader);
  }
}

export class GetScene extends CampaignQuery<SceneView> {}

@QueryHandler(GetScene)
export class GetSceneHandler implements IQueryHandler<GetScene> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ caller, campaign }: GetScene): Promise<SceneView> {
    return this.readModels.scene(await this.campaigns.projected(campaign, caller), caller.reader, caller.characters);
  }
}
