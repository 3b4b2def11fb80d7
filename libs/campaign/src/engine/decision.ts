import type { Roll, GivenRoll } from '#dice';
import type { Replacement } from '#ledger';
import type { GameEvent } from '#ruleset';
import type { History } from '../history/history.js';
import type { RollSource } from './rolls/roll-source.js';
import type { CommandRequest, Sender } from './command-request.js';
import type { Trace, TraceLine } from './run-rule.js';

/** One command before the campaign as it stands. */
export interface DecisionContext {
  history: History;
  request: CommandRequest;
  sender: Sender;
  rollSource: RollSource;
  trace: Trace;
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
  workings?: readonly TraceLine[];
  setAside?: Record<string, GivenRoll>;
}
