import type { Roll } from '#dice';
import { type Entry, Pace, pagesOf, type Replacement } from '#ledger';
import { forbid } from '#ruleset';
import type { Sender } from '../../engine/command-request.js';
import { findEntry } from '../../history/find-entry.js';
import type { History } from '../../history/history.js';
import { type Standing, standingOf } from '../../history/standing.js';
import { msg } from '../../locales/index.js';
import type { GameDefinition } from '../../state/game-definition.js';
import { holdingOf, itemTransferred, moneyTransferred } from '../belongings/belongings.js';
import { sessionEnded } from '../sessions/sessions.js';
import { checkUnnamed, createdBy, findCorrectable } from './targets.js';

export async function voidEntries(history: History, seqs: readonly number[]): Promise<Replacement[]> {
  const [targets, pace] = [[] as Standing[], new Pace()];
  for (const seq of seqs) {
    if (pace.isDue) await pace.giveWay();
    targets.push(await findCorrectable(history, seq));
  }
  const replacements = targets.flatMap((target) => emptied(history.definition, target));
  const leaving = new Set(replacements.map(({ place }) => place));
  for (const target of targets) await checkUnnamed(history, target, createdBy(target.events), leaving);
  return replacements;
}

/** Voiding a session's end cancels its awards but leaves it ended. Voiding a reroll refunds that reroll's price only. */
function emptied(definition: GameDefinition, { entry, place, events }: Standing): Replacement[] {
  const ended = sessionEnded.in(events).map(({ number }) => sessionEnded({ number }));
  const left = { entry: entry.seq, place, events: ended };
  const isReroll = place !== entry.seq && definition.isGameRule(entry.body.command);
  return isReroll ? [left, { entry: entry.seq, place: entry.seq, events: [] }] : [left];
}

async function findOwnLatest(history: History, sender: Sender, [seq, ...more]: readonly number[]): Promise<Entry> {
  const entry = await findEntry(history, seq!);
  let isLatest = more.length === 0 && entry.body.actor.id === sender.id;
  for await (const page of pagesOf(history, entry.seq, isLatest ? history.seq : entry.seq)) {
    isLatest &&= page.every(({ body }) => body.actor.id !== sender.id);
  }
  if (!isLatest) {
    forbid('not-your-latest', msg('A player can undo only their own latest entry. For any other, open a dispute.'));
  }
  return entry;
}

function checkNoLedgerDice(rolls: readonly Roll[]): void {
  if (rolls.some(({ source }) => source === 'ledger'))
    forbid('ledger-has-rolled', msg('The ledger rolled dice for this entry, so only a GM can void it.'));
}

/** As for a void, except that what a reroll replaced comes back, so it may be another's entry or hold ledger dice. */
export async function checkMayUndo(history: History, sender: Sender, seq: number): Promise<void> {
  const entry = await findOwnLatest(history, sender, [seq]);
  if (!history.definition.rules.get(entry.body.command.type)?.player)
    forbid('gm-only', msg('Only a GM can undo this kind of entry.'));
  checkNoLedgerDice(entry.body.rolls);
  await checkStillHeld(history, entry);
}

/** A player voids only their own latest entry, and only if no ledger die would vanish with it. */
export async function checkMayVoid(history: History, sender: Sender, seqs: readonly number[]): Promise<void> {
  const entry = await findOwnLatest(history, sender, seqs);
  checkNoLedgerDice([...entry.body.rolls, ...standingOf(entry).played.rolls]);
  // Voiding a reroll does not revive what it replaced, so the other member's entry would vanish with it.
  const replaced = await findEntry(history, standingOf(entry).place);
  if (replaced.body.actor.id !== sender.id) {
    forbid('replaces-anothers-entry', msg('This entry took the place of someone else’s, so only a GM can void it.'));
  }
  await checkStillHeld(history, entry);
}

/** Later entries stand as they were played, so taking back a gift that has been passed on would make it twice. */
async function checkStillHeld(history: History, { seq, body: { events } }: Entry): Promise<void> {
  const gifts = [
    ...moneyTransferred.in(events).map(({ to, amount }) => ({ to, amount, item: undefined })),
    ...itemTransferred.in(events).map(({ to, quantity, arrives }) => ({ to, amount: quantity, item: arrives.id })),
  ].filter(({ to }) => to !== undefined);
  if (gifts.length === 0) return;
  const without = await history.stateAt(history.seq, [{ entry: seq, place: seq, events: [] }]);
  for (const { to, item } of gifts) {
    const given = gifts.reduce((sum, each) => sum + (each.to === to && each.item === item ? each.amount : 0), 0);
    if (holdingOf(history.state, to, item) - holdingOf(without, to, item) >= given) continue;
    forbid(
      'passed-on',
      msg('What this entry handed over has been spent or passed on since, so only a GM can void it.'),
    );
  }
}
