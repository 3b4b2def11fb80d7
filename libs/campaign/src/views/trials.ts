import type { Roll } from '#dice';
import { ASK_THE_GM, characterOn, nameKey, Refusal } from '#ruleset';
import type { CommandRequest, Sender } from '../engine/command-request.js';
import { checkOwnDice, decide, liveContext } from '../engine/decide.js';
import type { Decision } from '../engine/decision.js';
import { trialRollers } from '../engine/rolls/trial-rollers.js';
import type { Trace } from '../engine/trace.js';
import type { History } from '../history/history.js';
import type { Reader } from '../visibility/reader.js';

/** One way in which a command can go. */
export interface Trial {
  decision: Decision;
  trace: Trace;
}

export const isMadeUp = ({ source }: Roll): boolean => source === 'ledger';

async function tryOut(history: History, request: CommandRequest, sender: Sender): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const trialRoller of trialRollers()) {
    const context = liveContext(history, request, sender, trialRoller);
    const decision = await decide(context);
    trials.push({ decision, trace: context.trace });
    if (!decision.rolls.some(isMadeUp)) break;
  }
  return trials;
}

/** The rolls that every trial makes alike. */
export function alwaysNeeded(trials: readonly Trial[]): Roll[] {
  const { decision, trace } = trials[0]!;
  return decision.rolls.filter(
    ({ name, count }) =>
      !trace.tieBreaks.has(name) &&
      trials.every((trial) => trial.decision.rolls.some((roll) => roll.name === name && roll.count === count)),
  );
}

/** Against a stand-in, what given dice come to would be false. So they are checked, and then left out. */
async function tryOutUnseen(
  history: History,
  request: CommandRequest,
  sender: Sender,
  reader: Reader,
): Promise<Trial[]> {
  const { definition, state } = history;
  const trials = await tryOut(history, { ...request, dice: undefined }, sender);
  if (!request.dice) return trials;
  const events = trials
    .flatMap(({ decision }) => [decision, ...(decision.replaces ?? [])])
    .flatMap((each) => each.events);
  const named = [...definition.named(request.command, events)];
  const isUnseen = (id: string): boolean => {
    const character = characterOn(state, id);
    return character !== undefined && !reader.seesSheet(character);
  };
  if (!named.some(isUnseen) || trials[0]!.decision.rolls.length === 0) return tryOut(history, request, sender);
  const needed = alwaysNeeded(trials).map(({ name }) => nameKey(name));
  const dice = Object.fromEntries(Object.entries(request.dice).filter(([name]) => needed.includes(nameKey(name))));
  await decide(liveContext(history, { ...request, dice }, sender, trialRollers()[0]!));
  return trials;
}

/** Tries a command with made-up dice. Gives no trial when how it goes is for the GM alone to know. */
export async function trialsOf(
  history: History,
  request: CommandRequest,
  sender: Sender,
  reader: Reader,
): Promise<Trial[]> {
  await checkOwnDice(history, request, sender);
  if (reader.sees({ gmOnly: true })) return tryOut(history, request, sender);
  try {
    return await tryOutUnseen(history, request, sender, reader);
  } catch (error) {
    // It is the stand-in that was refused. The real NPC may well not be.
    if (error instanceof Refusal && error.details.forTable === ASK_THE_GM) return [];
    throw error;
  }
}
