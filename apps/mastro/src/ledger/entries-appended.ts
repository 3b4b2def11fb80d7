import type { Transition } from '#campaign';
import type { OpenCampaign } from '#scribe';

/** On the EventBus once entries are durable. It only wakes readers: nothing depends on its arriving. */
export class EntriesAppended {
  constructor(
    readonly campaign: OpenCampaign,
    readonly transitions: readonly Transition[],
  ) {}
}
