import type { Chance, Odds, Roll, RollRequest } from '#dice';
import { characterOn, translate } from '#ruleset';
import type { CommandRequest, Sender } from '../engine/command-request.js';
import type { Decision } from '../engine/decision.js';
import { firstOpenOdds } from '../engine/odds.js';
import { withoutNpcs } from '../engine/permission.js';
import { affectedBy } from '../features/corrections/affected.js';
import type { History } from '../history/history.js';
import { msg } from '../locales/index.js';
import type { Change } from '../state/state.js';
import type { Reader } from '../visibility/reader.js';
import { pacedChangesBetween } from './changes.js';
import { type Disclosure, disclosureOf } from './disclosure.js';
import { traceLines } from './explanation.js';
import { withStandIns } from './stand-ins.js';
import { alwaysNeeded, isMadeUp, trialsOf } from './trials.js';
import { rollTitle, speechOf, summariseEvents } from './wording.js';

export interface Preview {
  /** The rolls that the command needs however the dice fall. */
  rolls: (RollRequest & { title: string })[];
  odds?: Odds;
  /** Whose success the odds speak of. When a defender rolls again, it is still the attacker's. */
  oddsOf?: { id: string; name: string };
  /** The entry that a reroll or another answer decides again. */
  redoes?: number;
  /** Why the command is probably a slip, though the rules allow it. There are then no odds. */
  warnings?: string[];
  /** For a free roll, the chance of each total; `null` when the roll is too large for exact odds. */
  totals?: Chance[] | null;
  /** The arithmetic up to the first roll that the ledger would make. */
  explanation: string[];
  /** For a GM: the summary of the entry that is decided again, when no die is left to roll. */
  becomes?: string;
  /** What it would do to today's sheets, when no die is left to roll. */
  changes?: Change[];
  affected?: { seq: number; reason: string }[];
  discloses?: Disclosure;
}

/**
 * What a command would ask for and do. It is tried with made-up dice, so it shows no future roll, and for the table
 * on stand-ins, so it shows nothing of an NPC's sheet.
 */
export async function preview(whole: History, given: CommandRequest, member: Sender, reader: Reader): Promise<Preview> {
  const history = await withStandIns(whole, reader);
  const { definition, state } = history;
  const request = { ...given, rollMissing: true };
  const trials = await trialsOf(history, request, withoutNpcs(member, state), reader);
  if (!trials[0]) return { rolls: [], explanation: [] };

  const { decision, trace } = trials[0];
  const speech = speechOf(definition, state);
  const isVisible = ({ character }: Roll): boolean =>
    character === undefined || reader.seesSheet(characterOn(state, character));
  const rolls = alwaysNeeded(trials)
    .filter(isVisible)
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
  const warned = trace.warnings.filter((warning) => reader.sees(warning));
  const warnings = warned.length > 0 ? warned.map(({ words }) => translate(words, reader.language)) : undefined;
  const open = firstOpenOdds(trace.odds);
  const odds = !warnings && open && reader.sees(open) ? { odds: open.odds, oddsOf: open.of } : {};
  const redoes = decision.replaces?.find(({ played }) => played)?.entry;
  const tooLarge = 'odds' in odds && !odds.odds ? null : undefined;
  const totals = trace.totals && reader.sees(trace.totals) ? (trace.totals.compute() ?? null) : tooLarge;
  const decisions = trials.map((trial) => trial.decision);
  const discloses = await disclosureOf(history, request, decisions, reader);
  return {
    rolls,
    ...odds,
    redoes,
    warnings,
    totals,
    explanation,
    discloses,
    ...(firstMadeUp < 0 && (await consequences(history, decision, reader))),
  };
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
    changes: await pacedChangesBetween(definition, state, after, reader),
    affected: affected?.map(({ entry, reason }) => ({
      seq: entry.seq,
      reason: translate(reader.pick({ gm: reason, table: WOULD_DIFFER }), reader.language),
    })),
  };
}

const WOULD_DIFFER = msg('The rules would have decided it differently.');
