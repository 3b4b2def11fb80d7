import type { Chance, Odds, Roll, RollRequest } from '#dice';
import { characterOn, translate } from '#ruleset';
import type { CommandRequest, Sender } from '../engine/command-request.js';
import { checkOwnDice, decide, liveContext } from '../engine/decide.js';
import type { Decision } from '../engine/decision.js';
import { withoutNpcs } from '../engine/permission.js';
import { trialRollers } from '../engine/rolls/trial-rollers.js';
import type { Trace } from '../engine/trace.js';
import { affectedBy } from '../features/corrections/affected.js';
import type { History } from '../history/history.js';
import { msg } from '../locales/index.js';
import type { Change } from '../state/state.js';
import type { Reader } from '../visibility/reader.js';
import { changesBetween } from './changes.js';
import { traceLines } from './explanation.js';
import { rollTitle, speechOf, summariseEvents } from './wording.js';

export interface Preview {
  /** The rolls that the command needs however the dice fall. */
  rolls: (RollRequest & { title: string })[];
  odds?: Odds;
  /** For a free roll, the chance of each total; `null` when the roll is too large for exact odds. */
  totals?: Chance[] | null;
  /** The arithmetic up to the first roll that the ledger would make. */
  explanation: string[];
  /** For a GM: the summary of the entry that is decided again, when no die is left to roll. */
  becomes?: string;
  /** What it would do to today's sheets, when no die is left to roll. */
  changes?: Change[];
  affected?: { seq: number; reason: string }[];
}

const isMadeUp = ({ source }: Roll): boolean => source === 'ledger';

/** What a command would ask for and do. It is tried with made-up dice, so it shows no future roll. */
export async function preview(
  history: History,
  given: CommandRequest,
  member: Sender,
  reader: Reader,
): Promise<Preview> {
  const { definition, state } = history;
  const sender = withoutNpcs(member, state);
  const request = { ...given, rollMissing: true };
  await checkOwnDice(history, request, sender);
  const trials: { decision: Decision; trace: Trace }[] = [];
  for (const trialRoller of trialRollers()) {
    const context = liveContext(history, request, sender, trialRoller);
    const decision = await decide(context);
    trials.push({ decision, trace: context.trace });
    if (!decision.rolls.some(isMadeUp)) break;
  }

  const { decision, trace } = trials[0]!;
  const speech = speechOf(definition, state);
  const isAlwaysNeeded = ({ name, count }: Roll): boolean =>
    !trace.tieBreaks.has(name) &&
    trials.every((trial) => trial.decision.rolls.some((roll) => roll.name === name && roll.count === count));
  const isVisible = ({ character }: Roll): boolean =>
    character === undefined || reader.seesSheet(characterOn(state, character));
  const rolls = decision.rolls
    .filter((roll) => isAlwaysNeeded(roll) && isVisible(roll))
    .map(({ name, kind, count, sides, character, scoring }) => ({
      name,
      kind,
      count,
      sides,
      character,
      scoring,
      title: rollTitle({ name, character }, speech, reader.language),
    }));
  // Going through a secret entry again would show what is in it.
  const answered = await Promise.all(trace.answers.map((seq) => history.entry(seq)));
  if (answered.some((entry) => entry && !reader.seesEntry(entry, state))) return { rolls: [], explanation: [] };

  const firstMadeUp = trace.lines.findIndex(
    (line) => 'roll' in line && decision.rolls.includes(line.roll) && isMadeUp(line.roll),
  );
  const explanation = traceLines(firstMadeUp < 0 ? trace.lines : trace.lines.slice(0, firstMadeUp), speech, reader);
  const odds = trace.odds && reader.sees(trace.odds) ? trace.odds.compute() : undefined;
  const totals = trace.totals && reader.sees(trace.totals) ? (trace.totals.compute() ?? null) : undefined;
  return { rolls, odds, totals, explanation, ...(firstMadeUp < 0 && (await consequences(history, decision, reader))) };
}

async function consequences(
  history: History,
  { events, replaces }: Decision,
  reader: Reader,
): Promise<Pick<Preview, 'becomes' | 'changes' | 'affected'>> {
  const { definition, state } = history;
  const after = definition.evolve(replaces ? await history.stateAt(history.seq, replaces) : state, events);
  const affected =
    replaces && (await affectedBy(history, replaces)).filter(({ entry }) => reader.seesEntry(entry, state));
  const redone = reader.sees({ gmOnly: true }) ? replaces?.find(({ played }) => played) : undefined;
  const speech = speechOf(definition, after, state);
  return {
    becomes:
      redone?.played &&
      translate(summariseEvents(definition, redone.played.command.type, redone.events, speech), reader.language),
    changes: changesBetween(definition, state, after, reader),
    affected: affected?.map(({ entry, reason }) => ({
      seq: entry.seq,
      reason: translate(reader.pick({ gm: reason, table: WOULD_DIFFER }), reader.language),
    })),
  };
}

const WOULD_DIFFER = msg('The rules would have decided it differently.');
