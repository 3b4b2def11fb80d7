import type { Roll, TableRoll } from '#dice';
import type { Replacement } from '#ledger';
import type { GameEvent } from '#ruleset';
import type { History } from '../history/history.js';
import type { Cup } from './cup.js';
import type { Order, Sender } from './order.js';
import type { Notes, Working } from './sitting.js';

/** One command before the campaign as it stands. */
export interface Hearing {
  history: History;
  order: Order;
  sender: Sender;
  cup: Cup;
  notes: Notes;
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
  workings?: readonly Working[];
  setAside?: Record<string, TableRoll>;
}
