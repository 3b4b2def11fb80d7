import type { Entry } from '#ledger';
import type { CampaignState } from '../state/state.js';

/** An entry between the states around it. */
export interface Transition {
  readonly entry: Entry;
  readonly before: CampaignState;
  readonly after: CampaignState;
  /** For an amendment or a reroll: the state on which its command was decided again. */
  readonly stood?: CampaignState;
}
