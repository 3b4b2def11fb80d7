import type { ServerResponse } from 'node:http';
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import type { OpenCampaign } from '#scribe';
import type { Caller } from '../access/caller.js';
import { HttpProblem } from '../http/problem.js';
import { Campaigns } from '../ledger/campaigns.js';
import { EntriesAppended } from '../ledger/entries-appended.js';
import { EntryViews } from '../ledger/entry-views.js';
import { Stores } from '../ledger/stores.js';
import { AccessChanged } from '../members/access-changed.js';
import { Audience } from './audience.js';
import { Listener } from './listener.js';

/** Each campaign is looked at this often even if nothing wakes it: another process may have revoked a token. */
const LOOK_EVERY_MS = 2000;
const KEEP_ALIVE_MS = 10_000;
const MOST_FEEDS_A_MEMBER = 50;

@EventsHandler(EntriesAppended, AccessChanged)
export class Feeds implements IEventHandler<EntriesAppended | AccessChanged>, OnModuleInit, OnModuleDestroy {
  private readonly audiences = new Map<string, Audience>();
  private stopWatching?: () => void;

  constructor(
    readonly campaigns: Campaigns,
    readonly views: EntryViews,
    readonly stores: Stores,
  ) {}

  get count(): number {
    return [...this.audiences.values()].reduce((sum, { listeners }) => sum + listeners.size, 0);
  }

  onModuleInit(): void {
    this.stopWatching = this.stores.ledger.watch((stream) => this.audiences.get(stream)?.wake());
  }

  onModuleDestroy(): void {
    this.stopWatching?.();
    for (const audience of this.audiences.values()) audience.closeAll();
  }

  handle(event: EntriesAppended | AccessChanged): void {
    if (event instanceof AccessChanged) this.audiences.get(event.stream)?.wake();
    else this.audiences.get(event.campaign.stream)?.wake(event);
  }

  checkRoomFor({ stream, id }: Caller): void {
    const open =
      stream === undefined
        ? []
        : [...(this.audiences.get(stream)?.listeners ?? [])].filter(({ caller }) => caller.id === id);
    if (open.length < MOST_FEEDS_A_MEMBER) return;
    throw new HttpProblem(429, 'too-many-feeds', {
      en: `A member may have ${MOST_FEEDS_A_MEMBER} feeds open. Close some.`,
      it: `Un partecipante può tenere aperti ${MOST_FEEDS_A_MEMBER} flussi. Chiudine qualcuno.`,
    });
  }

  open({ id, stream }: OpenCampaign, caller: Caller, after: number, response: ServerResponse): void {
    if (response.destroyed) return;
    const audience = this.audiences.get(stream) ?? this.gather(id, stream);
    const listener = new Listener(caller, response, after, () => audience.wake());
    const keepAlive = setInterval(() => listener.keepAlive(Date.now()), KEEP_ALIVE_MS);
    response.on('close', () => {
      clearInterval(keepAlive);
      audience.listeners.delete(listener);
    });
    response.writeHead(200, {
      'content-type': 'text/event-stream; charset=utf-8',
      'x-accel-buffering': 'no',
      connection: 'close',
    });
    listener.send('retry: 2000\n\n');
    audience.listeners.add(listener);
    audience.wake();
  }

  private gather(id: string, stream: string): Audience {
    const audience = new Audience({ id, stream }, this);
    const look = setInterval(() => {
      if (audience.listeners.size > 0) return audience.wake();
      clearInterval(look);
      this.audiences.delete(stream);
    }, LOOK_EVERY_MS).unref();
    this.audiences.set(stream, audience);
    return audience;
  }
}
