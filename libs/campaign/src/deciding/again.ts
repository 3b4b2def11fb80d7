import { type Played } from '#ledger';
import { type GameEvent, Refusal } from '#ruleset';
import type { Book } from '../book.js';
import type { CampaignState } from '../state.js';
import { OtherDice, RecordedCup } from './cup.js';
import { Notes, sit, type Working } from './sitting.js';

export type Replayed =
  { events: GameEvent[]; workings: Working[] } | { refusal: Refusal } | { otherDice: string; wanted: number };

/** What the rules make of a recorded play on some state. Nothing for a command that is not a plain rule. */
export function playAgain(book: Book, state: CampaignState, place: number, played: Played): Replayed | undefined {
  const rule = book.rules.get(played.command.type);
  if (!rule || rule.answering?.(played.command.data as never)) return undefined;
  const cup = new RecordedCup(played.rolls);
  const notes = new Notes();
  try {
    const { events } = sit({ book, state, place, notes, take: (request) => cup.take(request) }, rule, played);
    cup.close();
    return { events, workings: notes.workings };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error };
    if (error instanceof OtherDice) return { otherDice: error.roll, wanted: error.wanted };
    throw error;
  }
}
