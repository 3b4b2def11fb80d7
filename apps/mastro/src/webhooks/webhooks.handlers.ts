import { setTimeout as sleep } from 'node:timers/promises';
import { Command, CommandHandler, type ICommandHandler, type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import type { IssuedWebhook, NewWebhook, WebhookChange, WebhookTest, WebhookView } from '#api';
import { type Locale, Refusal, refuse } from '#ruleset';
import { type WebhookPatch, type WebhookRow, WebhookStore } from '#store-sql';
import type { Caller } from '../access/caller.js';
import { type Creation, identityOf, keyReused } from '../access/idempotency.js';
import { Membership } from '../access/membership.js';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { Campaigns } from '../ledger/campaigns.js';
import { msg } from '../locales/index.js';
import { AddressGuard, partOf, readAddress } from './address.js';
import { Composer } from './composer.js';
import { Courier, newSecret, recordOf } from './courier.js';
import { waitOf } from './delivery.js';
import { Dispatcher } from './dispatcher.js';
import { reasonFor, Undelivered, viewProblem } from './problems.js';
import { SERVICES } from './services.js';

const MOST_WEBHOOKS = 10;
const LOOK_UP_MS = 3000;
/** A test waits this long for a pause that the service wants, and otherwise reports it. */
const LONGEST_TEST_WAIT_MS = 5000;

function noSuchWebhook(): never {
  throw new Refusal('missing', 'no-such-webhook', msg('There is no such webhook. It may have been deleted.'));
}

function viewOf(webhook: WebhookRow, reading: Locale): WebhookView {
  const { id, name, kind, send, language, url, active, problem, status, deliveredAt, createdAt } = webhook;
  return {
    id,
    name,
    ...({ kind, send, language } as Pick<WebhookView, 'kind' | 'send' | 'language'>),
    url: partOf(url),
    active: active === 1,
    problem: viewProblem(problem, status, reading),
    nextTryAt: active && problem ? new Date(Date.now() + waitOf(webhook)).toISOString() : null,
    lastDeliveredAt: deliveredAt,
    createdAt,
  };
}

export class ListWebhooks extends CampaignQuery<WebhookView[]> {}

@QueryHandler(ListWebhooks)
export class ListWebhooksHandler implements IQueryHandler<ListWebhooks> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly store: WebhookStore,
  ) {}

  async execute({ caller, campaign }: ListWebhooks): Promise<WebhookView[]> {
    const { stream } = await this.campaigns.current(campaign, caller);
    return (await this.store.list(stream)).map((webhook) => viewOf(webhook, caller.reader.language));
  }
}

export class AddWebhook extends Command<IssuedWebhook> {
  constructor(readonly request: Creation<NewWebhook>) {
    super();
  }
}

@CommandHandler(AddWebhook)
export class AddWebhookHandler implements ICommandHandler<AddWebhook> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly membership: Membership,
    private readonly store: WebhookStore,
    private readonly guard: AddressGuard,
    private readonly dispatcher: Dispatcher,
  ) {}

  async execute({ request }: AddWebhook): Promise<IssuedWebhook> {
    const { caller, body } = request;
    const { kind, send, name = null, language = caller.reader.language } = body;
    const pasted = readAddress(body.url);
    await this.checkAllowed(pasted);
    const url = (SERVICES[kind].address?.(pasted, body.chatId) ?? pasted).href;
    const campaign = await this.campaigns.current(request.campaign);
    const { stream, history } = campaign;
    const { id, requestHash } = identityOf('webhook', request);
    const webhook = await this.membership.asGm(caller, campaign, async () => {
      if ((await this.store.list(stream)).filter((each) => each.id !== id).length >= MOST_WEBHOOKS) {
        const words = msg('A campaign may have {most} webhooks. Delete one first.', { most: MOST_WEBHOOKS });
        refuse('too-many-webhooks', [], words);
      }
      const made = { secret: newSecret(), createdAt: new Date().toISOString(), seq: history.seq };
      return this.store.add(
        { stream, id, campaign: campaign.id, name, url, kind, send, language, ...made },
        requestHash,
      );
    });
    if (!webhook) throw keyReused();
    this.dispatcher.changed(stream);
    return { ...viewOf(webhook, caller.reader.language), secret: webhook.secret };
  }

  /** A host that is not found is let through: the server may be offline, and every request checks it again. */
  private async checkAllowed(url: URL): Promise<void> {
    await this.guard.addressesOf(url, AbortSignal.timeout(LOOK_UP_MS)).catch((error: unknown) => {
      if (!(error instanceof Undelivered)) throw error;
      if (error.code !== 'no-such-host') refuse(error.code, [], reasonFor(error.code), { field: 'url' });
    });
  }
}

abstract class WebhookCommand<Answer, Body = void> extends Command<Answer> {
  constructor(
    readonly caller: Caller,
    readonly campaign: string,
    readonly id: string,
    readonly body: Body,
  ) {
    super();
  }
}

export class ChangeWebhook extends WebhookCommand<WebhookView, WebhookChange> {}

@CommandHandler(ChangeWebhook)
export class ChangeWebhookHandler implements ICommandHandler<ChangeWebhook> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly membership: Membership,
    private readonly store: WebhookStore,
    private readonly dispatcher: Dispatcher,
  ) {}

  async execute({ caller, campaign: campaignId, id, body }: ChangeWebhook): Promise<WebhookView> {
    const campaign = await this.campaigns.current(campaignId);
    const { stream, history } = campaign;
    const { send, language, name, active, skipMissed } = body;
    const afresh = { problem: null, status: null, failures: 0, retryInMs: 0 };
    const patch: WebhookPatch = {
      send,
      language,
      name: name === undefined ? undefined : name.trim() || null,
      ...(active !== undefined && { ...afresh, active: active ? 1 : 0 }),
      // A delivery under way loses its lease, or it would put the cursor back.
      ...(skipMissed && { ...afresh, seq: history.seq, outbox: '[]', unsent: 0, holder: null }),
    };
    const webhook = await this.membership.asGm(caller, campaign, async () => {
      const found = (await this.store.list(stream)).some((each) => each.id === id);
      return found ? this.store.change({ stream, id }, patch) : undefined;
    });
    this.dispatcher.changed(stream);
    return viewOf(webhook ?? noSuchWebhook(), caller.reader.language);
  }
}

export class RemoveWebhook extends WebhookCommand<void> {}

@CommandHandler(RemoveWebhook)
export class RemoveWebhookHandler implements ICommandHandler<RemoveWebhook> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly membership: Membership,
    private readonly store: WebhookStore,
  ) {}

  async execute({ caller, campaign: campaignId, id }: RemoveWebhook): Promise<void> {
    const campaign = await this.campaigns.current(campaignId);
    await this.membership.asGm(caller, campaign, async () => {
      const webhook = (await this.store.list(campaign.stream)).find((each) => each.id === id) ?? noSuchWebhook();
      await this.store.remove(webhook);
    });
  }
}

export class TestWebhook extends WebhookCommand<WebhookTest> {}

@CommandHandler(TestWebhook)
export class TestWebhookHandler implements ICommandHandler<TestWebhook> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly store: WebhookStore,
    private readonly composer: Composer,
    private readonly courier: Courier,
    private readonly dispatcher: Dispatcher,
  ) {}

  async execute({ caller, campaign, id }: TestWebhook): Promise<WebhookTest> {
    const { stream } = await this.campaigns.current(campaign);
    const webhook = (await this.store.list(stream)).find((each) => each.id === id) ?? noSuchWebhook();
    const { language } = caller.reader;
    if (webhook.quietForMs > LONGEST_TEST_WAIT_MS)
      return { ok: false, problem: viewProblem('too-fast', null, language) };
    if (webhook.quietForMs > 0) await sleep(webhook.quietForMs);

    const outcome = await this.courier.deliver(webhook, await this.composer.test(webhook), this.dispatcher.stopping);
    const { problem = null, status = null, isDead, url, quietForMs } = outcome;
    // A test is never tried again, so a passing failure is only reported. A success ends the back-off of what waits.
    await this.store.change(webhook, problem && !isDead ? { url, quietForMs } : recordOf(outcome, 0));
    this.dispatcher.changed(stream);
    return { ok: !problem, problem: viewProblem(problem, status, language) };
  }
}
