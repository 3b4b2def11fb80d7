import type { ThreadView } from '#api';
import { threadClosed, threadOpened, threadUpdated } from '#campaign';
import type { Step } from './steps.js';

/** `about` is still a list of ids. */
export type FoldedThread = Omit<ThreadView, 'about'> & { about: readonly string[]; touchedPlace: number };

/** In the order in which they were opened. */
export function foldThreads(steps: readonly Step[]): FoldedThread[] {
  const threads = new Map<string, FoldedThread>();
  for (const { seq, place, session, event, secretUntil } of steps) {
    const [when, secret] = [{ seq, session }, secretUntil === Infinity];
    for (const { thread: id, kind, title, text = null, about = [], amount = null } of threadOpened.in([event])) {
      const progress = { status: 'open' as const, outstanding: amount, outcome: null, updates: [], closed: null };
      threads.set(id, {
        id,
        kind,
        title,
        text,
        about,
        amount,
        secret,
        opened: when,
        touched: when,
        touchedPlace: place,
        ...progress,
      });
    }
    const thread = typeof event.data.thread === 'string' ? threads.get(event.data.thread) : undefined;
    if (!thread) continue;
    Object.assign(thread, { touched: when, touchedPlace: place });
    for (const { text = null, paid = null } of threadUpdated.in([event])) {
      thread.updates.push({ ...when, text, paid, secret });
      if (paid && thread.outstanding) thread.outstanding = Math.max(0, thread.outstanding - paid);
    }
    for (const { outcome = null } of threadClosed.in([event]))
      Object.assign(thread, { status: 'closed', outcome, closed: when });
  }
  return [...threads.values()];
}
