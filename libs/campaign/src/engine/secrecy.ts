import { type JsonObject, refuse } from '#ruleset';
import { msg } from '../locales/index.js';
import type { SharedRule } from '../state/feature.js';
import type { GameDefinition } from '../state/game-definition.js';
import type { CommandRequest } from './command-request.js';

/** For a command that is to be secret. */
export function checkNothingShows(rule: SharedRule, data: JsonObject): void {
  if (rule.publicWith?.(data))
    refuse('cannot-be-secret', [], msg('The table would see this change at once, so send it in the open.'));
}

/** An entry that is always public would publish any text that came with it, which its sender meant to hide. */
export function checkCanBeSecret(rule: SharedRule | undefined, { secret, command, note, waive }: CommandRequest): void {
  if (secret && rule) checkNothingShows(rule, command.data);
  if (!secret || !rule?.alwaysPublic) return;
  const texts = [note, waive, ...Object.values(command.data)];
  if (!texts.some((text) => typeof text === 'string' && text.trim() !== '')) return;
  refuse(
    'cannot-be-secret',
    [],
    msg(
      '“{command}” is always public, so its text cannot be kept secret. Send it in the open, and put the secret in a note of its own.',
      { command: rule.label },
    ),
  );
}

/** Writes a command's secrecy into its data, for a rule that needs to know. There it outlasts any amendment. */
export function withSecrecyInData(definition: GameDefinition, request: CommandRequest): CommandRequest {
  const { type, data } = request.command;
  const inSecret: JsonObject | undefined = request.secret ? definition.rules.get(type)?.inSecret : undefined;
  return inSecret ? { ...request, command: { type, data: { ...data, ...inSecret } } } : request;
}
