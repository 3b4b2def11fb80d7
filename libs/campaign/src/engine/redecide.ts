import { type Played } from '#ledger';
import { type GameEvent, Refusal } from '#ruleset';
import type { GameDefinition } from '../state/game-definition.js';
import type { CampaignState } from '../state/state.js';
import { OtherDice, RecordedRolls } from './rolls/roll-source.js';
import { Trace, runRule, type TraceLine } from './run-rule.js';

export type Redecided =
  { events: GameEvent[]; workings: TraceLine[] } | { refusal: Refusal } | { otherDice: string; wanted: number };

/** What the rules make of a recorded play on some state. Nothing for a command that is not a plain rule. */
export function redecide(
  definition: GameDefinition,
  state: CampaignState,
  place: number,
  played: Played,
): Redecided | undefined {
  const rule = definition.rules.get(played.command.type);
  if (!rule || rule.answering?.(played.command.data as never)) return undefined;
  const rollSource = new RecordedRolls(played.rolls);
  const trace = new Trace();
  try {
    const { events } = runRule(
      { definition, state, place, trace, take: (request) => rollSource.take(request) },
      rule,
      played,
    );
    rollSource.close();
    return { events, workings: trace.workings };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error };
    if (error instanceof OtherDice) return { otherDice: error.roll, wanted: error.wanted };
    throw error;
  }
}
