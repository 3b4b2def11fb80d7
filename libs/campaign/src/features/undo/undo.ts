import type { Entry, Replacement } from '#ledger';
import { characterOn, type GameEvent, refuse } from '#ruleset';
import type { DecisionContext, Outcome } from '../../engine/decision.js';
import { findEntry } from '../../history/find-entry.js';
import type { History } from '../../history/history.js';
import { placesAfter, standingOf } from '../../history/standing.js';
import { msg } from '../../locales/index.js';
import { entryUndone } from '../corrections/events.js';
import type { UndoEntry } from '../corrections/shapes.js';
import { checkUnnamed, createdBy } from '../corrections/targets.js';
import { disputeOpened, disputeRuled } from '../disputes/events.js';
import { entryRevealed } from '../secrets/reveal.js';
import { sessionPaused, sessionResumed } from '../sessions/resume.js';
import { sessionEnded, sessionStarted } from '../sessions/sessions.js';

/** One place that an undo changes, with the events that stand there until then. */
interface Reversal {
  replacement: Replacement;
  leaving: GameEvent[];
}

/** Empties an entry's own place, and puts back whatever it replaced at others. */
export async function undoEntry({ history, trace }: DecisionContext, { entry, reason }: UndoEntry): Promise<Outcome> {
  const target = await findEntry(history, entry);
  checkUndoable(target);
  const [ended] = sessionEnded.in(target.body.events);
  const reversals: Reversal[] = [];
  for (const { entry: restores, place, events: leaving, restores: holder = entry } of target.body.replaces ?? []) {
    const events = eventsAt(await findEntry(history, restores), place);
    reversals.push({ replacement: { entry: holder, place, events, restores }, leaving });
  }
  const remains = ended ? [sessionPaused({ number: ended.number })] : [];
  reversals.push({ replacement: { entry, place: entry, events: remains }, leaving: target.body.events });
  const replaces = reversals.map(({ replacement }) => replacement);

  await checkStillStands(history, target, replaces);
  await checkSessions(history, reversals);
  checkDisputes(history, reversals);
  await checkCast(history, target, reversals);
  trace.answers.push(entry, ...replaces.flatMap(({ restores }) => restores ?? []));
  const resumed = ended ? [sessionResumed({ number: ended.number })] : [];
  return { events: [entryUndone({ entry, reason }), ...resumed], replaces };
}

/** What an entry put at a place: its own, or one that it corrected. */
function eventsAt({ seq, body }: Entry, place: number): GameEvent[] {
  return seq === place ? body.events : body.replaces!.find((each) => each.place === place)!.events;
}

function checkUndoable({ seq, body }: Entry): void {
  if (seq === 1) refuse('cannot-be-undone', [], msg('The campaign’s creation cannot be undone.'));
  if (entryRevealed.in(body.events).length > 0)
    refuse('cannot-be-undone', [], msg('A reveal cannot be undone: the table may have read the secret already.'));
}

/** Corrections of one place come off in the opposite order to that in which they went on. */
async function checkStillStands(history: History, { seq }: Entry, replaces: readonly Replacement[]): Promise<void> {
  const holders = new Map<number, number>();
  for (const correction of await history.corrections(seq))
    for (const { place, restores = correction.seq } of correction.body.replaces ?? []) holders.set(place, restores);
  for (const { entry, place } of replaces.toReversed()) {
    const by = holders.get(place) ?? entry;
    if (by === entry) continue;
    refuse(
      'already-replaced',
      [],
      msg('Entry {seq} cannot be undone, because entry {by} has taken its place. Undo that one first.', { seq, by }),
    );
  }
}

/** The first entry of the story that stands at a later place, other than those in `except`. */
async function firstStandingAfter(
  history: History,
  after: number,
  except: readonly number[],
): Promise<number | undefined> {
  for await (const { place, events, standing } of placesAfter(history, after)) {
    if (events.length === 0 || except.includes(place)) continue;
    const entry = standing?.entry ?? (await findEntry(history, place));
    const isStory = history.definition.rules.has((standing?.played ?? entry.body).command.type);
    if (isStory && !events.some(({ type }) => type === sessionPaused.type)) return entry.seq;
  }
  return undefined;
}

const opened = (events: readonly GameEvent[]): number | undefined =>
  [...sessionStarted.in(events), ...sessionResumed.in(events)][0]?.number;

/** Which session an entry belongs to never changes while it stands. */
async function checkSessions(history: History, reversals: readonly Reversal[]): Promise<void> {
  const { session, sessions } = history.state;
  const places = reversals.map(({ replacement }) => replacement.place);
  for (const { replacement, leaving } of reversals) {
    const { place, events } = replacement;
    const [paused] = sessionPaused.in(events);
    if (paused && (session || sessions !== paused.number)) {
      refuse(
        'later-session',
        [],
        msg('Session {later} has started since, so session {number} stays ended.', {
          later: sessions,
          number: paused.number,
        }),
      );
    }
    const number = opened(leaving) ?? opened(events);
    if (number === undefined) continue;
    const seq = await firstStandingAfter(history, place, places);
    if (opened(leaving) === undefined) {
      if (seq === undefined) continue;
      refuse(
        'played-since',
        [],
        msg('Entry {seq} has been made since, outside session {number}. Undo it first, or start a new session.', {
          seq,
          number,
        }),
      );
    }
    if (seq !== undefined) {
      refuse(
        'session-not-empty',
        [],
        msg('Entry {seq} stands in session {number}. Undo it first, or change or end the session instead.', {
          seq,
          number,
        }),
      );
    }
    if (session?.number !== number) refuse('no-session', [], msg('Session {number} is no longer running.', { number }));
  }
}

function checkDisputes({ state: { openDisputes } }: History, reversals: readonly Reversal[]): void {
  for (const { replacement, leaving } of reversals) {
    for (const { dispute } of [...disputeOpened.in(leaving), ...disputeRuled.in(replacement.events)]) {
      if (openDisputes[dispute] !== undefined) continue;
      refuse('no-open-dispute', [], msg('Dispute {dispute} is closed. Undo what closed it first.', { dispute }));
    }
  }
}

/** Nobody may vanish from under a later entry, be created twice, or be named by an entry that comes back without them. */
async function checkCast(history: History, target: Entry, reversals: readonly Reversal[]): Promise<void> {
  const { definition, state } = history;
  const places = new Set(reversals.map(({ replacement }) => replacement.place));
  const gone = reversals.flatMap(({ leaving }) => createdBy(leaving));
  const back = reversals.flatMap(({ replacement }) => createdBy(replacement.events));
  const taken = back.find((id) => !gone.includes(id) && characterOn(state, id));
  if (taken) refuse('id-taken', [], msg('A later character has the id {taken}.', { taken }));
  for (const { replacement, leaving } of reversals) {
    const vanishing = createdBy(leaving).filter((id) => !back.includes(id));
    await checkUnnamed(history, { ...standingOf(target), place: replacement.place }, vanishing, places);
    for (const id of definition.named(undefined, replacement.events)) {
      if (back.includes(id) || characterOn(state, id)) continue;
      refuse(
        'no-such-character',
        [{ kind: 'npc' }],
        msg('Entry {seq} would count again, but the creation of a character in it has been voided. Undo that first.', {
          seq: replacement.restores,
        }),
      );
    }
  }
}
