import { type Entry, pagesOf } from '#ledger';
import type { History } from '../../history/history.js';
import { isDiary, isHidden } from '../../visibility/secrets.js';

/** In a player's copy a closed diary has no body, and the audit reads it as a secret with no command. */
const mayBeDiary = (entry: Entry): boolean => isDiary(entry) || entry.body.command.type === '';

/** An amendment of a diary holds its text, and so does an undo that brings it back. */
async function correctsDiary(history: History, { body }: Entry): Promise<boolean> {
  for (const { place } of body.replaces ?? []) {
    const first = await history.entry(place);
    if (first && mayBeDiary(first) && isHidden(history.state, first)) return true;
  }
  return false;
}

/** The entries that a reveal up to this one would open, and must not: players' diaries and their corrections. */
export async function diariesUpTo(history: History, upTo: number): Promise<number[]> {
  const closed: number[] = [];
  for await (const page of pagesOf(history, history.state.revealed.upTo, upTo)) {
    for (const entry of page) {
      if (!isHidden(history.state, entry)) continue;
      if (mayBeDiary(entry) || (await correctsDiary(history, entry))) closed.push(entry.seq);
    }
  }
  return closed;
}
