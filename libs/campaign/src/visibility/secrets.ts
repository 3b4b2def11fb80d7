import type { Entry } from '#ledger';
import type { CampaignState } from '../state/state.js';

export function isRevealed({ revealed }: Pick<CampaignState, 'revealed'>, seq: number): boolean {
  return seq <= revealed.upTo ? !revealed.except?.includes(seq) : revealed.entries.includes(seq);
}

/** A player's secret note, which they and the GM read. */
export function isDiary({ body }: Entry): boolean {
  return body.secret === true && body.actor.role === 'player' && body.command.type === 'AddNote';
}

/** Whether the table may not read this entry, given the campaign as it is now. */
export function isHidden(now: Pick<CampaignState, 'revealed'>, { seq, body }: Entry): boolean {
  return body.secret === true && !isRevealed(now, seq);
}
