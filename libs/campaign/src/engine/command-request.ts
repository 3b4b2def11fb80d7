import { MAX_DICE, type GivenRoll } from '#dice';
import { type Actor, canonical } from '#ledger';
import {
  allNames,
  AnyObject,
  check,
  type Command,
  excerpt,
  Flag,
  isStorable,
  type JsonObject,
  malformed,
  MAX_NAME,
  MAX_NUMBER,
  Name,
  Text,
  withChoiceKeys,
} from '#ruleset';
import { msg } from '../locales/index.js';
import type { GameDefinition } from '../state/game-definition.js';

/** A command with all that goes beside it. */
export class Envelope {
  @Name() type!: string;
  @AnyObject({ optional: true }) data?: JsonObject;
  @AnyObject({
    optional: true,
    description: 'Rolls made at the table, by name: the faces, or how many odd dice came up odd.',
  })
  dice?: Record<string, GivenRoll>;
  @Text({ optional: true, mayBeBlank: true }) note?: string;
  @Flag({ default: false }) secret?: boolean;
  @Text({ optional: true, description: "A GM's reason for passing a limit of the rules." }) waive?: string;
  @Name({ optional: true, description: "Mixed into the ledger's dice." }) nonce?: string;
  @Flag({ default: true, description: 'When false, the ledger rolls nothing and asks for the next roll.' })
  rollMissing?: boolean;
  @Name({
    optional: true,
    description: "Such as 2026-03-07T21:15 or 7 Mar 2026. Without an offset it is in the campaign's time zone.",
  })
  playedAt?: string;
}

/** An envelope whose command has been validated. */
export interface CommandRequest extends Omit<Envelope, 'type' | 'data'> {
  command: Command;
}

export interface Sender extends Actor {
  /** A player's own characters. Without it, ownership is not checked: the audit cannot know who owned what. */
  characters?: readonly string[];
}

export const OWNER: Sender = { id: 'owner', role: 'gm' };

const MAX_DEPTH = 16;
const MAX_NAMED_ROLLS = 1000;
/** Exploding dice show more faces than there are dice. */
const MAX_FACES = 4 * MAX_DICE;

export function checkNesting(value: unknown, depth = 1): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) {
    malformed('body', msg('The request is nested more than {maxDepth} deep.', { maxDepth: MAX_DEPTH }), 'too-deep');
  }
  if (Array.isArray(value)) for (const inner of value) checkNesting(inner, depth + 1);
  else for (const key in value) checkNesting((value as JsonObject)[key], depth + 1);
}

const isNumber = (value: unknown): boolean => Number.isInteger(value) && Math.abs(value as number) <= MAX_NUMBER;
const isCard = (value: unknown): boolean => isStorable(value) && value.length <= MAX_NAME;

function checkDice(dice: Record<string, unknown>): void {
  const rolls = Object.entries(dice);
  if (rolls.length > MAX_NAMED_ROLLS) {
    malformed('dice', msg('dice can hold at most {maxNamedRolls} rolls.', { maxNamedRolls: MAX_NAMED_ROLLS }));
  }
  for (const [name, given] of rolls) {
    const isFaces = Array.isArray(given) && given.length <= MAX_FACES && (given.every(isNumber) || given.every(isCard));
    if (isStorable(name) && name.length <= 2 * MAX_NAME && (isNumber(given) || isFaces)) continue;
    const path = `dice.${excerpt(name)}`;
    malformed(
      path,
      msg(
        '{path} must be a list of the faces of at most {maxDice} dice or cards, or the number of odd dice that came up odd.',
        { path, maxDice: MAX_DICE },
      ),
    );
  }
}

/** Validates a request's body against the commands of one game. */
export function readCommandRequest(definition: GameDefinition, body: unknown): CommandRequest {
  checkNesting(body);
  const { type, data = {}, ...envelope } = check(Envelope, body);
  const shape = definition.command(type).data;
  const meant = withChoiceKeys(shape, data, () => allNames(definition.ruleSet.layout.names));
  // Rules must meet the fields in the order in which they are stored, or the audit could decide the command otherwise.
  const command = {
    type,
    data: JSON.parse(canonical(check(shape, meant, 'data'))) as JsonObject,
  };
  if (envelope.dice) checkDice(envelope.dice);
  return Object.assign(envelope, { command });
}
