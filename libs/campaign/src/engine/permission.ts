import type { RollRequest } from '#dice';
import { characterOn, forbid, type GameState } from '#ruleset';
import { msg } from '../locales/index.js';
import type { HistoryCommandSpec, SharedRule } from '../state/feature.js';
import { findCharacter } from '../state/lookups.js';
import type { CommandRequest, Sender } from './command-request.js';

// Who may send what. Who may see what is decided in `visibility`.

export function isPlayer({ role }: Pick<Sender, 'role'>): boolean {
  return role === 'player';
}

export function mayFound({ role }: Pick<Sender, 'role'>): boolean {
  return role === 'gm';
}

/** Says of each roll of a command whether its sender may give it from real dice. */
export function diceOf(sender: Sender, rule: SharedRule | undefined): (roll: RollRequest) => boolean {
  if (sender.role === 'gm' || rule?.sendersDice) return () => true;
  return ({ character }) => character !== undefined && (sender.characters?.includes(character) ?? true);
}

export function checkMaySend({ role }: Sender): void {
  if (role === 'viewer') forbid('viewers-only-read', msg('A viewer can read but not play.'));
}

/** A correction can turn one of a member's characters into an NPC, and only a GM plays those. */
export function withoutNpcs(sender: Sender, state: GameState): Sender {
  const isNpc = (id: string): boolean => characterOn(state, id)?.kind === 'npc';
  if (!sender.characters?.some(isNpc)) return sender;
  return { ...sender, characters: sender.characters.filter((id) => !isNpc(id)) };
}

/** The characters that a player must own to send the command, or nothing when it is the GM's alone. */
function ownedToSend(
  command: SharedRule | HistoryCommandSpec,
  { command: { data } }: CommandRequest,
  state: GameState,
): readonly string[] | undefined {
  if ('forPlayers' in command) return command.forPlayers ? [] : undefined;
  return command.player?.(data as never, state) || undefined;
}

/** Denies by default: a player sends only what a command says that they may. */
export function checkPermission(
  command: SharedRule | HistoryCommandSpec,
  request: CommandRequest,
  sender: Sender,
  state: GameState,
): void {
  checkMaySend(sender);
  if (sender.role === 'gm') return;
  if (request.waive !== undefined) forbid('gm-only', msg('Only a GM can waive a rule.'));
  const acting = ownedToSend(command, request, state);
  if (!acting) {
    forbid('gm-only', msg('“{command}” is the GM’s to send here.', { command: command.label }));
  }
  const foreign = acting.find((id) => sender.characters && !sender.characters.includes(id));
  if (foreign === undefined) return;
  const { name, kind } = findCharacter(state, foreign);
  forbid(
    'not-your-character',
    // The table may not know an NPC's name.
    kind === 'npc'
      ? msg('Only the GM acts for an NPC.')
      : msg('{foreign} is not one of your characters. Its player or the GM can send this.', { foreign: name }),
  );
}
