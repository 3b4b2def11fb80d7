import type { CampaignState } from '../state/state.js';

/** The state just after entry `seq`, as the table saw it then. */
export interface Snapshot {
  seq: number;
  state: CampaignState;
}

/** Snapshots that were stored to save folding. Any may be missing. */
export interface SnapshotSource {
  latest(atOrBefore: number): Promise<Snapshot | undefined>;
}

export const NO_SNAPSHOTS: SnapshotSource = { latest: () => Promise.resolve(undefined) };
