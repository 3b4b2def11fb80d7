import type { EventBus } from '@nestjs/cqrs';
import type { Transition } from '#campaign';
import { type CampaignRef, type Entry, Pace } from '#ledger';
import type { Shape } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import { EntriesAppended } from './entries-appended.js';

/**
 * One event of a stored entry, as the EventBus carries it. Secret entries are published too, so whatever a subscriber
 * sends out must go through a `Reader`. Only this process hears it, once: work that must not be missed keeps a cursor.
 */
export class CommittedEvent<Data = object> {
  constructor(
    readonly campaign: CampaignRef,
    readonly entry: Entry,
    readonly data: Data,
  ) {}
}

const classes = new Map<string, typeof CommittedEvent>();

/**
 * The class under which events of one type are published, for `@EventsHandler(committed(sessionEnded))` or a saga's
 * `ofType`. Nest routes by class, while games define their events as data, so a class is made for each type's name.
 */
export function committed<Data = object>({ type }: { type: string; data?: Shape<Data> }): typeof CommittedEvent<Data> {
  let eventClass = classes.get(type);
  if (!eventClass) {
    eventClass = Object.defineProperty(class<D> extends CommittedEvent<D> {}, 'name', { value: type });
    classes.set(type, eventClass);
  }
  return eventClass;
}

/** Publishes a commit as a whole, then each of its events in order. */
export async function publishCommit(
  bus: EventBus,
  campaign: OpenCampaign,
  entries: readonly Entry[],
  transitions: readonly Transition[] = [],
): Promise<void> {
  bus.publish(new EntriesAppended(campaign, transitions));
  const [ref, pace] = [{ id: campaign.id, stream: campaign.stream }, new Pace()];
  for (const entry of entries) {
    if (pace.isDue) await pace.giveWay();
    for (const { type, data } of entry.body.events) bus.publish(new (committed({ type }))(ref, entry, data));
  }
}
