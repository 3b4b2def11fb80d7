import type { Transition } from '#campaign';
import type { OpenCampaign } from '#scribe';

/** Published once for each commit, to wake the projector and the feeds. Missing one only delays them. */
export class EntriesAppended {
  constructor(
    readonly campaign: OpenCampaign,
    readonly transitions: readonly Transition[],
  ) {}
}
