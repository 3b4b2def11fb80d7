import { type Entry, weightOf } from '#ledger';
import type { CampaignState } from '../state/state.js';

/** An entry between the states around it. */
export interface Transition {
  readonly entry: Entry;
  readonly before: CampaignState;
  readonly after: CampaignState;
  /** For an amendment or a reroll: the state on which its command was decided again. */
  readonly stood?: CampaignState;
  /** About how many bytes its states take beyond what they share with `before`. */
  readonly copied?: number;
}

/** About how many bytes of heap it takes to keep one more of a run of transitions. */
export const weightWithStates = ({ entry, copied = 0 }: Transition): number => weightOf(entry) + copied;
