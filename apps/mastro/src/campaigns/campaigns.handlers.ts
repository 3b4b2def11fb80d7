import { setTimeout as delay } from 'node:timers/promises';
import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler, type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { CampaignView, Head, ListedCampaign, UnreadableCampaign } from '#api';
import { gameTimeOf, readFounding, GameRegistry } from '#campaign';
import { DamagedEntry, type LedgerStore, NewerFormat } from '#ledger';
import { Projector, ReadModels } from '#projections';
import { headOf, type OpenCampaign, Scribe } from '#scribe';
import { type Caller, isOwner } from '../access/caller.js';
import { CampaignIds } from '../ledger/campaign-ids.js';
import { Campaigns } from '../ledger/campaigns.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';

export class CreateCampaign extends Command<{ id: string; head: Head }> {
  constructor(
    readonly caller: Caller,
    readonly body: unknown,
  ) {
    super();
  }
}

@CommandHandler(CreateCampaign)
export class CreateCampaignHandler implements ICommandHandler<CreateCampaign> {
  constructor(
    private readonly games: GameRegistry,
    private readonly scribe: Scribe,
    private readonly ids: CampaignIds,
  ) {}

  async execute({ caller, body }: CreateCampaign): Promise<{ id: string; head: Head }> {
    const { definition, founding } = readFounding(this.games, body);
    if (!(body as { id?: string }).id) founding.id = (await this.ids.forName(founding.name)).id;
    return this.scribe.create(definition, founding, caller, (draft) =>
      Promise.resolve({ id: founding.id, head: headOf(draft) }),
    );
  }
}

export class GetCampaign extends Query<CampaignView> {
  constructor(
    readonly caller: Caller,
    readonly campaign: string,
  ) {
    super();
  }
}

@QueryHandler(GetCampaign)
export class GetCampaignHandler implements IQueryHandler<GetCampaign> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly projector: Projector,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ caller, campaign: id }: GetCampaign): Promise<CampaignView> {
    const campaign = await this.campaigns.current(id);
    const { campaign: about, sessions, clock, party } = campaign.history.state;
    const { reader } = caller;
    // What the table is told comes from the read models, which leave out secret changes. A GM's is in the state.
    if (reader.pick({ gm: false, table: true })) await this.projector.caughtUp(campaign);
    return {
      ...about,
      id,
      name: await this.readModels.name(campaign, reader),
      settings: await this.readModels.settings(campaign, reader),
      head: headOf(campaign),
      session: await this.runningSession(campaign, caller),
      sessions,
      gameTime: gameTimeOf(clock),
      party: party as unknown as CampaignView['party'],
    };
  }

  private async runningSession(campaign: OpenCampaign, { reader }: Caller): Promise<CampaignView['session']> {
    const { session } = campaign.history.state;
    if (!session || reader.sees({ gmOnly: true })) return session;
    const known = await this.readModels.session(campaign, reader, session.number);
    return { number: session.number, title: known?.title ?? undefined, present: known?.present ?? undefined };
  }
}

export class ListCampaigns extends Query<(ListedCampaign | UnreadableCampaign)[]> {
  constructor(readonly caller: Caller) {
    super();
  }
}

const CATCH_UP_MS = 500;

@QueryHandler(ListCampaigns)
export class ListCampaignsHandler implements IQueryHandler<ListCampaigns> {
  constructor(
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly games: GameRegistry,
    private readonly one: GetCampaignHandler,
    private readonly campaigns: Campaigns,
    private readonly projector: Projector,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ caller }: ListCampaigns): Promise<(ListedCampaign | UnreadableCampaign)[]> {
    const views: (ListedCampaign | UnreadableCampaign)[] = [];
    for (const { id, stream, head } of await this.ledger.list()) {
      if (!isOwner(caller) && stream !== caller.stream) continue;
      try {
        const view = await this.one.execute(new GetCampaign(caller, id));
        const gameName = this.games.open(view.ruleset).presentation(view.settings).name;
        views.push({ ...view, gameName, lastPlayedAt: await this.lastPlayedAt(id, caller) });
      } catch (error) {
        if (error instanceof DamagedEntry || error instanceof NewerFormat)
          views.push({ id, head, problem: error.message });
        else if (await this.ledger.find(id)) throw error;
      }
    }
    return views;
  }

  private async lastPlayedAt(id: string, { reader }: Caller): Promise<string | null> {
    const campaign = await this.campaigns.current(id);
    // A campaign whose read models are being rebuilt, or cannot be, must not keep the others from being listed.
    const caughtUp = this.projector.caughtUp(campaign).catch(() => undefined);
    await Promise.race([caughtUp, delay(CATCH_UP_MS, undefined, { ref: false })]);
    return this.readModels.lastPlayedAt(campaign, reader);
  }
}
