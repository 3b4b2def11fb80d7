import type { RecordedEvent } from '@kurrent/kurrentdb-client';
import { type CampaignRef, canonical, IdTaken, StoreUnavailable } from '#ledger';
import { streamGone } from '#store-sql';
import { type Connection, NO_REVISION } from './connection.js';
import { eventOf } from './events.js';

/** Outside the campaigns' prefix, so that a subscriber to them hears nothing of it. */
const REGISTRY = 'mastro_registry';
const MOST_CONFLICTS = 100;

interface Change {
  type: 'StreamOpened' | 'CampaignClaimed' | 'StreamRemoved' | 'StreamErased';
  data: { stream: string; id?: string };
}

/** A stream that no campaign id points to: it is being filled, or it has been removed and its events are still to be erased. */
export interface UnclaimedStream {
  openedAt: number;
  isRemoved: boolean;
}

/** Maps campaign ids to streams. It is folded from a stream of its own, and refreshed before every use. */
export class Registry {
  readonly campaigns = new Map<string, string>();
  readonly unclaimed = new Map<string, UnclaimedStream>();
  readonly erasedStreams = new Set<string>();
  private revision = NO_REVISION;
  private lastEventId?: string;

  constructor(
    private readonly connection: Connection,
    private readonly onSetBack: () => void,
  ) {}

  /** The last known event is read again: a KurrentDB that was emptied or restored no longer has it. */
  async refresh(): Promise<void> {
    const { revision, lastEventId } = this;
    let events = await this.eventsFrom(Math.max(0, revision));
    const isSetBack = lastEventId !== undefined && events[0]?.id !== lastEventId;
    if (isSetBack) {
      events = await this.eventsFrom(0);
      if (this.lastEventId !== lastEventId) return this.refresh();
      for (const folded of [this.campaigns, this.unclaimed, this.erasedStreams]) folded.clear();
      [this.revision, this.lastEventId] = [NO_REVISION, undefined];
    }
    for (const { id, revision, type, data, created } of events) {
      // Another call may have read the same events meanwhile.
      if (Number(revision) !== this.revision + 1) continue;
      [this.revision, this.lastEventId] = [Number(revision), id];
      this.apply({ type, data } as Change, created);
    }
    if (isSetBack) this.onSetBack();
  }

  /** Recorded before a stream's first entry, so that it can be swept up if it is never claimed. */
  open(stream: string): Promise<void> {
    return this.change(() =>
      this.unclaimed.has(stream) || this.idOf(stream) !== undefined ? [] : [{ type: 'StreamOpened', data: { stream } }],
    );
  }

  claim(campaigns: readonly CampaignRef[]): Promise<void> {
    return this.change(() => {
      const fresh = campaigns.filter(({ id, stream }) => this.campaigns.get(id) !== stream);
      const taken = new Set(this.campaigns.keys());
      for (const { id, stream } of fresh) {
        if (taken.has(id)) throw new IdTaken(id);
        if (this.unclaimed.get(stream)?.isRemoved !== false) throw streamGone(id);
        taken.add(id);
      }
      return fresh.map(({ id, stream }) => ({ type: 'CampaignClaimed', data: { id, stream } }));
    });
  }

  /** With `onlyIfUnclaimed`, a stream that has just been claimed is spared. */
  remove(stream: string, { onlyIfUnclaimed = false } = {}): Promise<void> {
    return this.change(() => {
      const id = this.idOf(stream);
      const isDue = id === undefined ? this.unclaimed.get(stream)?.isRemoved === false : !onlyIfUnclaimed;
      return isDue ? [{ type: 'StreamRemoved', data: { stream, id } }] : [];
    });
  }

  erased(stream: string): Promise<void> {
    return this.change(() => (this.unclaimed.has(stream) ? [{ type: 'StreamErased', data: { stream } }] : []));
  }

  private async eventsFrom(revision: number): Promise<RecordedEvent[]> {
    const events: RecordedEvent[] = [];
    for await (const page of this.connection.pages(REGISTRY, revision - 1)) events.push(...page);
    return events;
  }

  private idOf(stream: string): string | undefined {
    return [...this.campaigns].find(([, each]) => each === stream)?.[0];
  }

  private apply({ type, data: { stream, id } }: Change, created: Date): void {
    if (type === 'CampaignClaimed') this.campaigns.set(id!, stream);
    if (type === 'StreamRemoved' && id !== undefined) this.campaigns.delete(id);
    if (type === 'CampaignClaimed' || type === 'StreamErased') this.unclaimed.delete(stream);
    if (type === 'StreamErased') this.erasedStreams.add(stream);
    if (type === 'StreamOpened' || type === 'StreamRemoved')
      this.unclaimed.set(stream, { openedAt: created.getTime(), isRemoved: type === 'StreamRemoved' });
  }

  /** Decides on the registry as it is, and again if another writer came first. */
  private async change(decide: () => Change[]): Promise<void> {
    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      await this.refresh();
      const changes = decide();
      if (changes.length === 0) return;
      const identity = canonical([this.revision, changes]);
      const events = changes.map(({ type, data }, index) => eventOf(`${identity} ${index}`, type, data));
      if ((await this.connection.append(REGISTRY, this.revision, events)) !== undefined) return this.refresh();
    }
    throw new StoreUnavailable('Too many campaigns are being created or deleted at once. Try again.');
  }
}
