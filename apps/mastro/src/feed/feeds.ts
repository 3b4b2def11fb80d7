import type { ServerResponse } from 'node:http';
import { Inject, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import type { LedgerStore } from '#ledger';
import type { OpenCampaign } from '#scribe';
import { MemberStore } from '#store-sql';
import { AccessChanged } from '../access/access-changed.js';
import type { Caller } from '../access/caller.js';
import { HttpProblem } from '../http/problem.js';
import { Campaigns } from '../ledger/campaigns.js';
import { EntriesAppended } from '../ledger/entries-appended.js';
import { msg } from '../locales/index.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { EntryViews } from '../timeline/entry-views.js';
import { CampaignFeed } from './campaign-feed.js';
import { Subscriber } from './subscriber.js';

/** Each campaign is polled this often even if no event wakes it: another process may have revoked a token. */
const POLL_EVERY_MS = 2000;
const KEEP_ALIVE_MS = 10_000;
const MAX_FEEDS_PER_MEMBER = 50;

@EventsHandler(EntriesAppended, AccessChanged)
export class Feeds implements IEventHandler<EntriesAppended | AccessChanged>, OnModuleInit, OnModuleDestroy {
  private readonly feeds = new Map<string, CampaignFeed>();
  private stopWatching?: () => void;

  constructor(
    readonly campaigns: Campaigns,
    readonly views: EntryViews,
    readonly members: MemberStore,
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
  ) {}

  get count(): number {
    return [...this.feeds.values()].reduce((sum, { subscribers }) => sum + subscribers.size, 0);
  }

  onModuleInit(): void {
    this.stopWatching = this.ledger.watch((stream) => this.feeds.get(stream)?.wake());
  }

  onModuleDestroy(): void {
    this.stopWatching?.();
    for (const feed of this.feeds.values()) feed.closeAll();
  }

  handle(event: EntriesAppended | AccessChanged): void {
    if (event instanceof AccessChanged) this.feeds.get(event.stream)?.wake();
    else this.feeds.get(event.campaign.stream)?.wake(event);
  }

  checkRoomFor({ stream, id }: Caller): void {
    const open =
      stream === undefined
        ? []
        : [...(this.feeds.get(stream)?.subscribers ?? [])].filter(({ caller }) => caller.id === id);
    if (open.length < MAX_FEEDS_PER_MEMBER) return;
    throw new HttpProblem(
      429,
      'too-many-feeds',
      msg('A member may have {maxFeedsPerMember} feeds open. Close some.', { maxFeedsPerMember: MAX_FEEDS_PER_MEMBER }),
    );
  }

  open({ id, stream }: OpenCampaign, caller: Caller, after: number, response: ServerResponse): void {
    if (response.destroyed) return;
    response.writeHead(200, {
      'content-type': 'text/event-stream; charset=utf-8',
      'x-accel-buffering': 'no',
      connection: 'close',
    });
    if (response.req.method === 'HEAD') return void response.end();
    const feed = this.feeds.get(stream) ?? this.startFeed(id, stream);
    const subscriber = new Subscriber(caller, response, after, () => feed.wake());
    const keepAlive = setInterval(() => subscriber.keepAlive(Date.now()), KEEP_ALIVE_MS);
    response.on('close', () => {
      clearInterval(keepAlive);
      feed.subscribers.delete(subscriber);
    });
    subscriber.send('retry: 2000\n\n');
    feed.subscribers.add(subscriber);
    feed.wake();
  }

  private startFeed(id: string, stream: string): CampaignFeed {
    const feed = new CampaignFeed({ id, stream }, this);
    const poll = setInterval(() => {
      if (feed.subscribers.size > 0) return feed.wake();
      clearInterval(poll);
      this.feeds.delete(stream);
    }, POLL_EVERY_MS).unref();
    this.feeds.set(stream, feed);
    return feed;
  }
}
