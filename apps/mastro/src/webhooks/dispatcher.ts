import { setMaxListeners } from 'node:events';
import { type BeforeApplicationShutdown, Inject, type OnApplicationBootstrap } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { type LedgerStore, StoreUnavailable } from '#ledger';
import { type WebhookRow, WebhookStore } from '#store-sql';
import { EntriesAppended } from '../ledger/entries-appended.js';
import { logError } from '../log.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { Delivery, waitOf } from './delivery.js';

/** Finds the entries of the command line, and the work of a server that has died. */
const POLL_EVERY_MS = 2000;
/** Entries made within this time of each other are looked at together. */
const GATHER_MS = 100;
/** A GM may end the session and stop the server at once, so the recap gets this long to go out. */
const GRACE_MS = 2000;

/** An absent database is already reported by every request, and the next poll tries again. */
function failed(error: unknown): void {
  if (!(error instanceof StoreUnavailable)) logError(error, 'Webhooks could not be sent.');
}

/** Starts a delivery for each webhook that is behind its campaign. A command only ever sets a timer here. */
@EventsHandler(EntriesAppended)
export class Dispatcher implements IEventHandler<EntriesAppended>, OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly stop = new AbortController();
  /** The streams that had a webhook at the last poll, or were given one here since. */
  private streams = new Set<string>();
  private readonly timers = new Map<string, { at: number; timer: NodeJS.Timeout }>();
  private readonly delivering = new Set<string>();
  private readonly tasks = new Set<Promise<void>>();
  private poll?: NodeJS.Timeout;

  constructor(
    private readonly store: WebhookStore,
    private readonly delivery: Delivery,
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
  ) {
    // Every request under way listens to it.
    setMaxListeners(0, this.stop.signal);
  }

  get stopping(): AbortSignal {
    return this.stop.signal;
  }

  onApplicationBootstrap(): void {
    this.start(this.forgetBackOffs().finally(() => this.lookEverywhere()));
  }

  async beforeApplicationShutdown(): Promise<void> {
    const cutOff = setTimeout(() => this.stop.abort(), GRACE_MS);
    for (const stream of this.streams) this.start(this.lookAt(stream));
    while (this.tasks.size > 0) await Promise.all(this.tasks);
    this.stop.abort();
    for (const timer of [cutOff, this.poll, ...[...this.timers.values()].map((each) => each.timer)])
      clearTimeout(timer);
  }

  handle({ campaign: { stream } }: EntriesAppended): void {
    if (this.streams.has(stream)) this.lookIn(GATHER_MS, stream);
  }

  /** A webhook of this stream was added or changed. */
  changed(stream: string): void {
    this.streams.add(stream);
    this.lookIn(0, stream);
  }

  /** Whoever restarts a server has often just mended something. A pause that a receiver asked for still holds. */
  private async forgetBackOffs(): Promise<void> {
    for (const webhook of await this.store.active())
      if (webhook.failures > 0) await this.store.change(webhook, { failures: 0, retryInMs: 0 });
  }

  private async lookEverywhere(): Promise<void> {
    try {
      const webhooks = await this.store.active();
      this.streams = new Set(webhooks.map(({ stream }) => stream));
      for (const webhook of webhooks) await this.consider(webhook).catch(failed);
    } finally {
      if (!this.stopping.aborted)
        this.poll = setTimeout(() => this.start(this.lookEverywhere()), POLL_EVERY_MS).unref();
    }
  }

  private lookIn(delay: number, stream: string): void {
    const [at, set] = [performance.now() + delay, this.timers.get(stream)];
    if (this.stopping.aborted || (set && set.at <= at)) return;
    clearTimeout(set?.timer);
    const timer = setTimeout(() => {
      this.timers.delete(stream);
      this.start(this.lookAt(stream));
    }, delay);
    this.timers.set(stream, { at, timer: timer.unref() });
  }

  private async lookAt(stream: string): Promise<void> {
    for (const webhook of await this.store.list(stream)) if (webhook.active) await this.consider(webhook);
  }

  private async consider(webhook: WebhookRow): Promise<void> {
    const { stream, id } = webhook;
    const key = `${stream} ${id}`;
    if (this.stopping.aborted) return;
    const campaign = await this.ledger.find(webhook.campaign);
    // The campaign may have been deleted, and its id given to another.
    if (campaign?.stream !== stream || this.delivering.has(key)) return;
    if (webhook.unsent === 0 && webhook.seq >= campaign.head.seq) return;
    const wait = waitOf(webhook);
    if (wait > 0) return this.lookIn(Math.min(wait, POLL_EVERY_MS), stream);
    this.delivering.add(key);
    const run = this.delivery.run(webhook, this.stopping).finally(() => this.delivering.delete(key));
    // After a run there may be a wait to time, or entries that came as it ended. Another server's lease is asked for again.
    this.start(run.then((hadLease) => this.lookIn(hadLease ? GATHER_MS : 1000, stream)));
  }

  private start(work: Promise<void>): void {
    const task = work.catch(failed).finally(() => this.tasks.delete(task));
    this.tasks.add(task);
  }
}
