import { characterOn, isSame } from '#ruleset';
import { mayDiffer } from './large-cast.js';
import type { CampaignState } from './state.js';

/** The ids of the characters who differ between two states, then of those who are only in the first. */
export function changedCharacters(before: CampaignState, after: CampaignState): string[] {
  const changed: string[] = [];
  if (before.characters === after.characters) return changed;
  const few = mayDiffer(before.characters, after.characters);
  if (few) return few.filter((id) => !isSame(before.characters[id], after.characters[id]));
  let stayed = 0;
  for (const id of Object.keys(after.characters)) {
    const is = after.characters[id];
    const was = before.characters[id] === is ? is : characterOn(before, id);
    if (was) stayed++;
    // After a long fold everyone is a copy.
    if (was !== is && !isSame(was, is)) changed.push(id);
  }
  const everyone = Object.keys(before.characters);
  return stayed === everyone.length ? changed : [...changed, ...everyone.filter((id) => !characterOn(after, id))];
}
