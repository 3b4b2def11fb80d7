import { CharacterId } from './fields/decorators.js';
import type { Action } from './presentation.js';
import { characterOn, type Item, type GameState } from './state.js';
import type { Words } from './words.js';

/** The shape of a command or an event about one character, and the base of those that say more. */
export class OneCharacter {
  @CharacterId() character!: string;
}

/** A rule's `player`, when its `character` may send it. */
export function ownCharacter({ character }: OneCharacter): string[] {
  return [character];
}

/** A rule's `secret`, when it only adjusts its `character`'s sheet. */
export function isNpc({ character }: { character?: string }, state: GameState): boolean {
  return characterOn(state, character)?.kind === 'npc';
}

export function isEquipped({ equipped = true }: Item): boolean {
  return equipped;
}

/** A frequent action that takes its id and label from its rule, unless `more` has others. */
export function actionOf(
  rule: { type: string; label: Words },
  kind: Action['kind'],
  more: Partial<Action> = {},
): Action {
  const id = rule.type.replace(/\B[A-Z]/g, '-$&').toLowerCase();
  return { id, label: rule.label, command: rule.type, kind, ...more };
}
