import type { CampaignState, Snapshot, Transition } from '#campaign';

export const USUAL_GAP = 100;
/** The gap doubles with the cast, so that snapshots never take much more room than the entries between them. */
const CHARACTERS_AT_USUAL_GAP = 40;

/** How many entries apart the snapshots of a campaign in this state are. */
export function gapAt({ characters }: CampaignState): number {
  const doublings = Math.ceil(Math.log2(Object.keys(characters).length / CHARACTERS_AT_USUAL_GAP));
  return USUAL_GAP * 2 ** Math.max(0, doublings);
}

function isDue({ entry: { seq, body }, before, after }: Transition): boolean {
  if (after !== before && body.replaces?.some(({ place }) => seq - place > USUAL_GAP)) return true;
  return seq % USUAL_GAP === 0 && seq % gapAt(after) === 0;
}

/** The moments worth keeping: one at each gap, and one after a correction that changes the state far back. */
export function snapshotsAmong(transitions: readonly Transition[]): Snapshot[] {
  return transitions.filter(isDue).map(({ entry, after }) => ({ seq: entry.seq, state: after }));
}
