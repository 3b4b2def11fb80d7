import { characterOn, didYouMean, Flag, type GameState, own, refuse } from '#ruleset';
import { msg } from '../../locales/index.js';
import { campaignStateOf } from '../../state/state.js';
import { isRevealed } from '../../visibility/secrets.js';

/** The field in which a command that was sent in secret says so, for the rules that come after it. */
export const SentInSecret = (): PropertyDecorator =>
  Flag({ derived: true, description: 'Set when it is sent in secret.' });

/** Whether what entry `secretAt` made in secret is still unknown to the table. */
export function isStillSecret(state: GameState, secretAt: number | undefined): boolean {
  return Boolean(secretAt) && !isRevealed(campaignStateOf(state), secretAt!);
}

export const hasPage = (state: GameState, id: string): boolean => own(campaignStateOf(state).lore, id) !== undefined;

export const wasAddedInSecret = (state: GameState, id: string): boolean =>
  isStillSecret(state, own(campaignStateOf(state).lore, id));

/** Even its id would betray such a page, so an entry that names one is secret. */
export function isSecretPage(state: GameState, id: string): boolean {
  return wasAddedInSecret(state, id) && characterOn(state, id)?.kind !== 'pc';
}

/** Every character has a page without being given one. */
export function checkPageExists(state: GameState, id: string): void {
  if (hasPage(state, id) || characterOn(state, id)) return;
  const hint = didYouMean(id, Object.keys(campaignStateOf(state).lore ?? {}));
  refuse('no-such-lore', [], msg('There is no page “{page}”{hint}', { page: id, hint }));
}
