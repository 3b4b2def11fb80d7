import type { GivenRoll, Roll } from '#dice';
import type { Replacement } from '#ledger';
import type { GameEvent, Shape } from '#ruleset';
import type { History } from '../history/history.js';
import type { Edition } from '../state/edition.js';
import type { HistoryCommandSpec, SharedRule } from '../state/feature.js';
import type { CommandRequest, Sender } from './command-request.js';
import type { RollSource } from './rolls/roll-source.js';
import type { Trace, TraceLine } from './trace.js';

/** All that it takes to decide one command. */
export interface DecisionContext {
  history: History;
  edition: Edition;
  request: CommandRequest;
  sender: Sender;
  rollSource: RollSource;
  trace: Trace;
}

/** A command about earlier entries. Unlike a rule it reads the history, so it cannot be amended or rerolled. */
export interface HistoryCommand<D = never> extends HistoryCommandSpec {
  /** Run for a player only: refuses what `forPlayers` is too broad to. */
  checkPlayer?(context: DecisionContext, data: D): Promise<void>;
  /** Whether it decides a rule again, and so has limits that a GM can waive. */
  canWaive?(data: D): boolean;
  decideOnHistory(context: DecisionContext, data: D): Promise<Outcome>;
}

export function historyCommand<D extends object>(command: HistoryCommand<D> & { data: Shape<D> }): HistoryCommand {
  return command;
}

export function isHistoryCommand(command: SharedRule | HistoryCommandSpec): command is HistoryCommand {
  return 'decideOnHistory' in command;
}

export interface Outcome {
  events: GameEvent[];
  replaces?: Replacement[];
  /** Secret whatever the sender asked for. */
  secret?: boolean;
}

/** All that the rules and the campaign put into an entry. */
export interface Decision extends Outcome {
  secret: boolean;
  rolls: Roll[];
  trace?: readonly TraceLine[];
  setAside?: Record<string, GivenRoll>;
}
