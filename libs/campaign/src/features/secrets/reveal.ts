import { defineEvent, EntrySeq, malformed, refuse } from '#ruleset';
import type { DecisionContext, Outcome } from '../../engine/decision.js';
import { findEntry } from '../../history/find-entry.js';
import { msg } from '../../locales/index.js';
import { type CampaignState, campaignStateOf } from '../../state/state.js';
import { isHidden } from '../../visibility/secrets.js';
import { diariesUpTo } from './diaries.js';

export class RevealEntry {
  @EntrySeq({ optional: true }) entry?: number;
  @EntrySeq({ optional: true, description: 'In place of entry: opens every secret up to this one, but no diary.' })
  upTo?: number;
}

class Revealed extends RevealEntry {
  @EntrySeq({ list: { max: 2 ** 31 - 1 }, optional: true, description: 'The diaries that stay closed.' })
  except?: number[];
}

/** Notes in `revealed` what one reveal opens. */
export function applyReveal(revealed: CampaignState['revealed'], { entry, upTo = 0, except = [] }: Revealed): void {
  revealed.upTo = Math.max(revealed.upTo, upTo);
  revealed.entries = [...revealed.entries, ...(entry ? [entry] : [])].filter((seq) => seq > revealed.upTo);
  if (revealed.except || except.length > 0)
    revealed.except = [...(revealed.except ?? []), ...except].filter((seq) => seq !== entry);
}

export const entryRevealed = defineEvent({
  type: 'EntryRevealed',
  data: Revealed,
  evolve(state, reveal) {
    applyReveal(campaignStateOf(state).revealed, reveal);
  },
  words({ entry, upTo, except }) {
    if (entry) return msg('The secret of entry {entry} is revealed.', { entry });
    return except
      ? msg('Every secret up to entry {upTo} is revealed, except the players’ diaries.', { upTo })
      : msg('Every secret up to entry {upTo} is revealed.', { upTo });
  },
});

export async function revealEntry(
  { history, edition, request }: DecisionContext,
  { entry, upTo }: RevealEntry,
): Promise<Outcome> {
  const seq = entry ?? upTo;
  if (seq === undefined || (entry && upTo)) {
    malformed('data.entry', msg('Give either data.entry or data.upTo.'));
  }
  const target = await findEntry(history, seq);
  if (entry ? !isHidden(history.state, target) : seq <= history.state.revealed.upTo) {
    refuse('not-secret', [], msg('The table can already read entry {seq}.', { seq }));
  }
  if (request.secret) refuse('cannot-be-secret', [], msg('A reveal cannot itself be secret.'));
  // Before format 2, a reveal opened diaries too.
  const diaries = upTo && edition.format >= 2 ? await diariesUpTo(history, upTo) : [];
  return { events: [entryRevealed({ entry, upTo, except: diaries.length > 0 ? diaries : undefined })] };
}
