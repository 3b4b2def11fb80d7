import { type GameEvent, Refusal } from '#ruleset';
import type { Standing } from '../history/standing.js';
import { editionOf } from '../state/edition.js';
import type { GameDefinition } from '../state/game-definition.js';
import type { CampaignState } from '../state/state.js';
import { OtherDice, RecordedRolls } from './rolls/roll-source.js';
import { runRule } from './run-rule.js';
import { Trace, type TraceLine } from './trace.js';

export type Redecided =
  { events: GameEvent[]; trace: TraceLine[] } | { refusal: Refusal } | { otherDice: string; wanted: number };

/** Decides a recorded command again on some state, with its recorded dice. Nothing for a reroll or a history command. */
export function redecide(
  definition: GameDefinition,
  state: CampaignState,
  { place, entry, played }: Standing,
): Redecided | undefined {
  const rule = definition.rules.get(played.command.type);
  if (!rule || rule.answering?.(played.command.data as never)) return undefined;
  const rollSource = new RecordedRolls(played.rolls);
  const trace = new Trace();
  try {
    const { events } = runRule(
      { definition, edition: editionOf(entry), state, place, trace, take: (request) => rollSource.take(request) },
      rule,
      played,
    );
    rollSource.close();
    return { events, trace: trace.lines };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error };
    if (error instanceof OtherDice) return { otherDice: error.roll, wanted: error.wanted };
    throw error;
  }
}
