import { type AnyRule, characterOn, forbid, type GameState } from '#ruleset';
import type { HistoryCommand } from '../features/corrections/shapes.js';
import { findCharacter } from '../state/state.js';
import type { CommandRequest, Sender } from './command-request.js';

export function checkMaySend({ role }: Sender): void {
  if (role === 'viewer')
    forbid('viewers-only-read', {
      en: 'A viewer can read but not play.',
      it: 'Uno spettatore può leggere ma non giocare.',
    });
}

/** A member's list outlives corrections, so an id on it may have become an NPC's, and only a GM plays those. */
export function withoutNpcs(sender: Sender, state: GameState): Sender {
  const isNpc = (id: string): boolean => characterOn(state, id)?.kind === 'npc';
  if (!sender.characters?.some(isNpc)) return sender;
  return { ...sender, characters: sender.characters.filter((id) => !isNpc(id)) };
}

/** Denies by default: a player sends only what a command says that they may. */
export function checkPermission(
  command: AnyRule | HistoryCommand,
  request: CommandRequest,
  sender: Sender,
  state: GameState,
): void {
  checkMaySend(sender);
  if (sender.role === 'gm') return;
  if (request.waive !== undefined)
    forbid('gm-only', { en: 'Only a GM can waive a rule.', it: 'Solo il master può fare un’eccezione alle regole.' });
  const acting =
    'forPlayers' in command ? command.forPlayers && [] : command.player?.(request.command.data as never, state);
  if (!acting) {
    forbid('gm-only', {
      en: `“${command.label.en}” is the GM’s to send here.`,
      it: `Qui «${command.label.it}» spetta al master.`,
    });
  }
  const foreign = acting.find((id) => sender.characters && !sender.characters.includes(id));
  if (foreign === undefined) return;
  if (!characterOn(state, foreign)) findCharacter(state, foreign);
  forbid('not-your-character', {
    en: `${foreign} is not one of your characters. Its player or the GM can send this.`,
    it: `${foreign} non è un tuo personaggio. Può inviarlo il suo giocatore o il master.`,
  });
}
