import type { Roll, RollRequest } from '#dice';
import type { Replacement } from '#ledger';
import { anyCharacterCreated, type AnyRule, ASK_THE_GM, characterOn, type GameEvent, Refusal, refuse } from '#ruleset';
import type { History } from '../history/history.js';
import { msg } from '../locales/index.js';
import { currentEdition } from '../state/edition.js';
import { isHidden } from '../visibility/secrets.js';
import type { CommandRequest, Sender } from './command-request.js';
import {
  type Decision,
  type DecisionContext,
  type HistoryCommand,
  isHistoryCommand,
  type Outcome,
} from './decision.js';
import { checkPermission, diceOf, isPlayer, withoutNpcs } from './permission.js';
import { asEarlier, checkStillPlayable, latestRulesEntry, ruleOf } from './redo.js';
import { forbidOverreach, LiveRolls } from './rolls/live-rolls.js';
import { trialRollers } from './rolls/trial-rollers.js';
import { runRule } from './run-rule.js';
import { checkCanBeSecret } from './secrecy.js';
import { Trace } from './trace.js';

/** Decides a command that a member has just sent. `rollByLedger` makes the rolls that they did not give. */
export async function decideLive(
  history: History,
  request: CommandRequest,
  member: Sender,
  rollByLedger: (wanted: RollRequest) => Roll,
): Promise<Decision> {
  const sender = withoutNpcs(member, history.state);
  await checkOwnDice(history, request, sender);
  return decide(liveContext(history, request, sender, rollByLedger));
}

export function liveContext(
  history: History,
  request: CommandRequest,
  sender: Sender,
  rollByLedger: (wanted: RollRequest) => Roll,
): DecisionContext & { rollSource: LiveRolls } {
  const mayGive = diceOf(sender, history.definition.rules.get(request.command.type));
  const rollSource = new LiveRolls(request, mayGive, rollByLedger);
  return {
    history,
    edition: currentEdition(history.definition.ruleSet),
    request,
    sender,
    rollSource,
    trace: new Trace(),
  };
}

/**
 * Refuses a player who gives the other side's dice. Whose a roll is shows only when the rule asks for it, which may be
 * after the ledger has rolled, when nothing may refuse. So the command is first tried with made-up dice.
 */
export async function checkOwnDice(history: History, request: CommandRequest, sender: Sender): Promise<void> {
  if (!isPlayer(sender) || !request.dice) return;
  for (const trialRoller of trialRollers()) {
    const context = liveContext(history, { ...request, rollMissing: true }, sender, trialRoller);
    await decide(context).catch(() => undefined);
    if (context.rollSource.overreached) forbidOverreach();
  }
}

/** What a command comes to, or a `Refusal`. It changes nothing. */
export async function decide(context: DecisionContext): Promise<Decision> {
  const { history, request, sender, rollSource, trace } = context;
  const command = history.definition.command(request.command.type);
  checkPermission(command, request, sender, history.state);
  const rule = history.definition.rules.get(command.type);
  checkCanBeSecret(rule, request);
  const outcome = isHistoryCommand(command)
    ? await decideOnHistory(context, command)
    : await decideRule(context, rule!);
  if (rule?.about) trace.answers.push(rule.about(request.command.data as never));
  const setAside = rollSource.close();
  const events = [...outcome.events, ...(outcome.replaces ?? []).flatMap((replacement) => replacement.events)];
  const secret =
    !rule?.alwaysPublic &&
    Boolean(request.secret || outcome.secret || createsNpc(events) || (await anyHidden(history, trace.answers)));
  return {
    events: outcome.events,
    replaces: outcome.replaces?.length ? outcome.replaces : undefined,
    rolls: rule?.importedRolls?.(request.command.data as never) ?? rollSource.rolls,
    trace: trace.lines,
    setAside,
    secret,
  };
}

function createsNpc(events: readonly GameEvent[]): boolean {
  return anyCharacterCreated.in(events).some(({ kind }) => kind === 'npc');
}

async function anyHidden(history: History, seqs: readonly number[]): Promise<boolean> {
  for (const seq of seqs) {
    const entry = await history.entry(seq);
    if (entry && isHidden(history.state, entry)) return true;
  }
  return false;
}

async function decideOnHistory(context: DecisionContext, command: HistoryCommand): Promise<Outcome> {
  const data = context.request.command.data as never;
  if (context.request.waive !== undefined && !command.canWaive?.(data)) {
    refuse(
      'nothing-to-waive',
      [],
      msg('{type} has no limit of the rules to waive. Send it without waive.', { type: command.type }),
    );
  }
  if (isPlayer(context.sender)) await command.checkPlayer?.(context, data);
  return command.decideOnHistory(context, data);
}

async function decideRule(
  { history, edition, request, rollSource, trace }: DecisionContext,
  rule: AnyRule,
): Promise<Outcome> {
  const { definition, state } = history;
  const data = request.command.data as never;
  const context = {
    definition,
    edition,
    state,
    place: history.seq + 1,
    trace,
    take: (wanted: RollRequest) => rollSource.take(wanted),
  };
  const secret = rule.secret?.(data, state);
  const answering = rule.answering?.(data);
  const nobody = answering?.involving !== undefined && !characterOn(state, answering.involving);
  const standing = answering && !nobody ? await latestRulesEntry(history, answering.involving) : undefined;
  if (!standing) {
    rollSource.expect(rule.rolls ?? []);
    return { events: runRule(context, rule, { command: request.command, waive: request.waive }).events, secret };
  }

  rollSource.expect([...(rule.rolls ?? []), ...(ruleOf(definition, standing).rolls ?? [])]);
  const redoContext = {
    definition,
    edition,
    standing,
    state: await history.stateAt(standing.place - 1),
    rollSource,
    trace,
  };
  const replaces: Replacement[] = [];
  trace.answers.push(standing.entry.seq);
  try {
    if (ruleOf(definition, standing).answering?.(standing.played.command.data as never)) refuseSecondAnswer();
    checkStillPlayable(redoContext);
    const { events } = runRule({ ...context, earlier: asEarlier(redoContext, replaces) }, rule, {
      command: request.command,
      waive: request.waive,
    });
    return { events, replaces, secret };
  } catch (error) {
    // Why a secret entry cannot be answered would tell what is in it.
    if (!(error instanceof Refusal) || error.details.needed || !isHidden(state, standing.entry)) throw error;
    throw new Refusal(error.kind, error.code, error.words, { ...error.details, forTable: ASK_THE_GM });
  }
}

function refuseSecondAnswer(): never {
  refuse(
    'nothing-to-answer',
    [],
    msg('The latest rules entry is itself an answer that changed nothing, and cannot be answered.'),
  );
}
