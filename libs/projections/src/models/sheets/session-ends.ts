import { type CampaignState, sessionEnded, sessionPaused } from '#campaign';
import { allEvents } from '#ledger';
import type { GameEvent } from '#ruleset';
import type { Batch } from '../../projecting/batch.js';
import { SessionRow } from '../sessions/rows.js';
import { Spans } from './spans.js';

const EVENTS_A_FOLD = 500;

/** The earliest place where the batch corrects a state, if a session had ended there or since, and where the last one ended. */
async function reachOfCorrections({
  entries,
  range,
  sources,
}: Batch): Promise<{ place: number; lastEnd: number } | undefined> {
  if (!entries.some(({ entry }) => entry.body.replaces)) return undefined;
  const { database, projection } = sources;
  const [ended] = await database.select<{ seq: number }>(
    database
      .createQueryBuilder()
      .select('s.lastSeq', 'seq')
      .from(SessionRow, 's')
      .where('s.projection = :projection AND s.lastSeq <= :after', { projection, after: range.after })
      .orderBy('s.session', 'DESC')
      .limit(1),
  );
  let [place, lastEnd] = [Infinity, ended?.seq ?? 0];
  for (const { seq, body } of entries.map(({ entry }) => entry)) {
    if (sessionEnded.in(body.events).length > 0) lastEnd = seq;
    for (const each of body.replaces ?? []) {
      // An undo can bring back the end of a session.
      if (sessionEnded.in(each.events).length > 0) lastEnd = Math.max(lastEnd, each.place);
      if (each.place <= lastEnd && !(await sources.history.changesNothing(each))) place = Math.min(place, each.place);
    }
  }
  return place < Infinity ? { place, lastEnd } : undefined;
}

/** The sessions that end in the batch, in order. A correction changes how every session since its place ended, so those too. */
async function* endsOf(batch: Batch): AsyncGenerator<{ number: number; state: CampaignState }> {
  const reach = await reachOfCorrections(batch);
  for (const { entry, transition } of batch.entries) {
    if (reach && entry.seq >= reach.place) break;
    for (const { number } of sessionEnded.in(entry.body.events)) yield { number, state: transition.after };
  }
  if (!reach) return;
  const { history, definition } = batch.sources;
  let state = await history.stateAt(reach.place - 1);
  const waiting: GameEvent[] = [];
  for await (const page of history.standingEvents(reach.place - 1, reach.lastEnd)) {
    for (const events of page) {
      waiting.push(...events);
      const [ended] = sessionEnded.in(events);
      if (ended || waiting.length >= EVENTS_A_FOLD) state = definition.evolve(state, waiting.splice(0));
      if (ended) yield { number: ended.number, state };
    }
  }
}

export async function projectSessionEnds(batch: Batch): Promise<void> {
  const reopened = Math.min(
    ...batch.entries.flatMap(({ entry }) => sessionPaused.in(allEvents(entry.body))).map(({ number }) => number),
  );
  let spans: Spans | undefined;
  for await (const { number, state } of endsOf(batch)) {
    spans ??= await Spans.from(batch, Math.min(number, reopened));
    await spans.add(number, state);
  }
  if (reopened < Infinity) spans ??= await Spans.from(batch, reopened);
  await spans?.write();
}
