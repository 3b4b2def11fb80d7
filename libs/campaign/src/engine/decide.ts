import type { Roll, RollRequest } from '#dice';
import type { Replacement } from '#ledger';
import { type AnyRule, ASK_THE_GM, characterOn, type GameEvent, Refusal, refuse } from '#ruleset';
import { END_SESSION, START_SESSION } from '../features/sessions/sessions.js';
import { decideRecordCommand } from '../features/corrections/commands.js';
import type { History } from '../history/history.js';
import { isHidden } from '../state/state.js';
import type { Decision, DecisionContext, Outcome } from './decision.js';
import type { CommandRequest, Sender } from './command-request.js';
import { checkPermission, withoutNpcs } from './permission.js';
import { asEarlier, checkStillPlayable, latestRulesEntry, ruleOf } from './redo.js';
import { Trace, runRule } from './run-rule.js';
import { trialRollers } from './rolls/trial-rollers.js';
import { forbidOverreach, LiveRolls } from './rolls/live-rolls.js';

/** Decides a command that a member has just sent. `rollByLedger` makes the rolls that they did not give. */
export async function decideLive(
  history: History,
  request: CommandRequest,
  member: Sender,
  rollByLedger: (wanted: RollRequest) => Roll,
): Promise<Decision> {
  const sender = withoutNpcs(member, history.state);
  if (sender.role === 'player' && request.dice) await checkOwnDice(history, request, sender);
  return decide({
    history,
    request,
    sender,
    rollSource: new LiveRolls(request, sender, rollByLedger),
    trace: new Trace(),
  });
}

/** Whose a roll is shows only when a rule asks for it, which may be after the ledger has rolled. So it is tried first. */
export async function checkOwnDice(history: History, request: CommandRequest, sender: Sender): Promise<void> {
  for (const trialRoller of trialRollers()) {
    const rollSource = new LiveRolls({ ...request, rollMissing: true }, sender, trialRoller);
    await decide({ history, request, sender, rollSource, trace: new Trace() }).catch(() => undefined);
    if (rollSource.overreached) forbidOverreach();
  }
}

/** What a command comes to, or a `Refusal`. It changes nothing. */
export async function decide(context: DecisionContext): Promise<Decision> {
  const { history, request, sender, rollSource, trace } = context;
  const command = history.definition.command(request.command.type);
  checkPermission(command, request, sender, history.state);
  const outcome = 'decide' in command ? await decideRule(context, command) : await decideRecordCommand(context);
  const setAside = rollSource.close();
  const events = [...outcome.events, ...(outcome.replaces ?? []).flatMap((replacement) => replacement.events)];
  const isBoundary = command.type === START_SESSION || command.type === END_SESSION;
  const secret =
    !isBoundary &&
    Boolean(request.secret || outcome.secret || createsNpc(events) || (await anyHidden(history, trace.answers)));
  return {
    events: outcome.events,
    replaces: outcome.replaces?.length ? outcome.replaces : undefined,
    rolls: rollSource.rolls,
    workings: trace.workings,
    setAside,
    secret,
  };
}

function createsNpc(events: readonly GameEvent[]): boolean {
  return events.some(({ type, data }) => type === 'CharacterCreated' && data.kind === 'npc');
}

async function anyHidden(history: History, seqs: readonly number[]): Promise<boolean> {
  for (const seq of seqs) {
    const entry = await history.entry(seq);
    if (entry && isHidden(history.state, entry)) return true;
  }
  return false;
}

async function decideRule({ history, request, rollSource, trace }: DecisionContext, rule: AnyRule): Promise<Outcome> {
  const { definition, state } = history;
  const data = request.command.data as never;
  const context = {
    definition,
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
  const redoContext = { definition, standing, state: await history.stateAt(standing.place - 1), rollSource, trace };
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
  refuse('nothing-to-answer', [], {
    en: 'The latest rules entry is itself an answer that changed nothing, and cannot be answered.',
    it: 'L’ultima voce di regole è a sua volta una risposta che non ha cambiato nulla: non si può risponderle.',
  });
}
