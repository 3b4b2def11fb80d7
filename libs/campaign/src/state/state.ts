import type { GameState, Json, Session } from '#ruleset';

/** All that the rules need of a thread. */
export interface ThreadState {
  owed?: number;
  closed?: boolean;
  /** The entry that opened it, if that was secret. */
  secretAt?: number;
}

/** What the rules know, and what only the campaign around them does. */
export interface CampaignState extends GameState {
  campaign: { id: string; name: string; ruleset: string; timeZone: string };
  /** The session numbers that were left out, as by a campaign that began at 143. */
  skippedSessions?: { from: number; to: number }[];
  /** Between a session's end that was undone and the undo. */
  pausedSession?: Session;
  /** The ids of the pages of lore, each with the entry that made it if that was secret, or else 0. */
  lore?: Record<string, number>;
  threads?: Record<string, ThreadState>;
  /** The characters that imported speakers were matched to. */
  speakers?: Record<string, string>;
  /** The disputed entry, by the seq of the entry that opened the dispute. */
  openDisputes: Record<string, number>;
  /** `except` are the diaries that stay closed although they are not after `upTo`. */
  revealed: { upTo: number; entries: number[]; except?: number[] };
}

/** For the `evolve` of a shared event, which is always handed the whole state. */
export function campaignStateOf(state: GameState): CampaignState {
  return state as CampaignState;
}

/** One figure of one sheet moving. `null` is a figure that is not there. */
export interface Change {
  character: string;
  field: string;
  from: Json;
  to: Json;
}
