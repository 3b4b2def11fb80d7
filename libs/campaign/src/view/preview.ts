import type { Odds, Roll, RollRequest } from '#dice';
import { characterOn } from '#ruleset';
import { affectedBy } from '../corrections/affected.js';
import { checkOwnDice, decide } from '../deciding/decide.js';
import type { Decision } from '../deciding/decision.js';
import type { Order, Sender } from '../deciding/order.js';
import { seated } from '../deciding/permission.js';
import { Notes } from '../deciding/sitting.js';
import { standIns } from '../deciding/stand-ins.js';
import { TableCup } from '../deciding/table-cup.js';
import type { History } from '../history/history.js';
import { type Change, isHidden } from '../state.js';
import { changesBetween } from './changes.js';
import type { Reader } from './reader.js';
import { rollTitle, speechOf, workingLines } from './wording.js';

export interface Preview {
  /** The rolls that the command needs however the dice fall. */
  rolls: (RollRequest & { title: string })[];
  odds?: Odds;
  /** The arithmetic up to the first roll that the ledger would make. */
  explanation: string[];
  /** What it would do to today's sheets, when no die is left to roll. */
  changes?: Change[];
  affected?: { seq: number; reason: string }[];
}

const isMadeUp = ({ source }: Roll): boolean => source === 'ledger';

/** What a command would ask for and do. It is tried with made-up dice, so it shows no future roll. */
export async function preview(history: History, given: Order, member: Sender, reader: Reader): Promise<Preview> {
  const { book, state } = history;
  const sender = seated(member, state);
  const order = { ...given, rollMissing: true };
  if (sender.role === 'player' && order.dice) await checkOwnDice(history, order, sender);
  const trials: { decision: Decision; notes: Notes }[] = [];
  for (const standIn of standIns()) {
    const notes = new Notes();
    const decision = await decide({ history, order, sender, notes, cup: new TableCup(order, sender, standIn) });
    trials.push({ decision, notes });
    if (!decision.rolls.some(isMadeUp)) break;
  }

  const { decision, notes } = trials[0]!;
  const speech = speechOf(book, state);
  const isAlwaysNeeded = ({ name, count }: Roll): boolean =>
    !notes.tieBreaks.has(name) &&
    trials.every((trial) => trial.decision.rolls.some((roll) => roll.name === name && roll.count === count));
  const isVisible = ({ character }: Roll): boolean =>
    character === undefined || reader.seesSheet(characterOn(state, character));
  const rolls = decision.rolls
    .filter((roll) => isAlwaysNeeded(roll) && isVisible(roll))
    .map(({ name, kind, count, sides, character }) => ({
      name,
      kind,
      count,
      sides,
      character,
      title: rollTitle({ name, character }, speech, reader.language),
    }));
  // Going through a secret entry again would show what is in it.
  const answered = await Promise.all(notes.answers.map((seq) => history.entry(seq)));
  if (!reader.isGm && answered.some((entry) => entry && isHidden(state, entry))) return { rolls: [], explanation: [] };

  const firstMadeUp = notes.workings.findIndex(
    (working) => 'roll' in working && decision.rolls.includes(working.roll) && isMadeUp(working.roll),
  );
  const explanation = workingLines(
    firstMadeUp < 0 ? notes.workings : notes.workings.slice(0, firstMadeUp),
    speech,
    reader,
  );
  const odds = notes.odds && reader.sees(notes.odds) ? notes.odds.compute() : undefined;
  return { rolls, odds, explanation, ...(firstMadeUp < 0 && (await consequences(history, decision, reader))) };
}

async function consequences(
  history: History,
  { events, replaces }: Decision,
  reader: Reader,
): Promise<Pick<Preview, 'changes' | 'affected'>> {
  const { book, state } = history;
  const after = book.evolve(replaces ? await history.stateAt(history.seq, replaces) : state, events);
  const affected =
    replaces && (await affectedBy(history, replaces)).filter(({ entry }) => reader.seesEntry(entry, state));
  return {
    changes: changesBetween(book, state, after, reader),
    affected: affected?.map(({ entry, reason }) => ({
      seq: entry.seq,
      reason: (reader.isGm ? reason : WOULD_DIFFER)[reader.language],
    })),
  };
}

const WOULD_DIFFER = {
  en: 'The rules would have decided it differently.',
  it: 'Le regole l’avrebbero decisa diversamente.',
};
