import type { Roll, RollRequest } from '#dice';
import type { Replacement } from '#ledger';
import { type AnyRule, ASK_THE_GM, characterOn, type GameEvent, Refusal, refuse } from '#ruleset';
import { END_SESSION, START_SESSION } from '../commands/sessions.js';
import { decideRecordCommand } from '../corrections/decide.js';
import type { History } from '../history/history.js';
import { isHidden } from '../state.js';
import type { Decision, Hearing, Outcome } from './decision.js';
import type { Order, Sender } from './order.js';
import { checkPermission, seated } from './permission.js';
import { asEarlier, checkStillPlayable, latestRulesEntry, ruleOf } from './redo.js';
import { Notes, sit } from './sitting.js';
import { standIns } from './stand-ins.js';
import { forbidOverreach, TableCup } from './table-cup.js';

/** Decides a command that a member has just sent. `rollForTable` makes the rolls that they did not give. */
export async function decideLive(
  history: History,
  order: Order,
  member: Sender,
  rollForTable: (request: RollRequest) => Roll,
): Promise<Decision> {
  const sender = seated(member, history.state);
  if (sender.role === 'player' && order.dice) await checkOwnDice(history, order, sender);
  return decide({ history, order, sender, cup: new TableCup(order, sender, rollForTable), notes: new Notes() });
}

/** Whose a roll is shows only when a rule asks for it, which may be after the ledger has rolled. So it is tried first. */
export async function checkOwnDice(history: History, order: Order, sender: Sender): Promise<void> {
  for (const standIn of standIns()) {
    const cup = new TableCup({ ...order, rollMissing: true }, sender, standIn);
    await decide({ history, order, sender, cup, notes: new Notes() }).catch(() => undefined);
    if (cup.overreached) forbidOverreach();
  }
}

/** What a command comes to, or a `Refusal`. It changes nothing. */
export async function decide(hearing: Hearing): Promise<Decision> {
  const { history, order, sender, cup, notes } = hearing;
  const command = history.book.command(order.command.type);
  checkPermission(command, order, sender, history.state);
  const outcome = 'decide' in command ? await decideRule(hearing, command) : await decideRecordCommand(hearing);
  const setAside = cup.close();
  const events = [...outcome.events, ...(outcome.replaces ?? []).flatMap((replacement) => replacement.events)];
  const isBoundary = command.type === START_SESSION || command.type === END_SESSION;
  const secret =
    !isBoundary &&
    Boolean(order.secret || outcome.secret || createsNpc(events) || (await anyHidden(history, notes.answers)));
  return {
    events: outcome.events,
    replaces: outcome.replaces?.length ? outcome.replaces : undefined,
    rolls: cup.rolls,
    workings: notes.workings,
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

async function decideRule({ history, order, cup, notes }: Hearing, rule: AnyRule): Promise<Outcome> {
  const { book, state } = history;
  const data = order.command.data as never;
  const sitting = { book, state, place: history.seq + 1, notes, take: (request: RollRequest) => cup.take(request) };
  const secret = rule.secret?.(data, state);
  const answering = rule.answering?.(data);
  const nobody = answering?.involving !== undefined && !characterOn(state, answering.involving);
  const standing = answering && !nobody ? await latestRulesEntry(history, answering.involving) : undefined;
  if (!standing) {
    cup.expect(rule.rolls ?? []);
    return { events: sit(sitting, rule, { command: order.command, waive: order.waive }).events, secret };
  }

  cup.expect([...(rule.rolls ?? []), ...(ruleOf(book, standing).rolls ?? [])]);
  const redoing = { book, standing, state: await history.stateAt(standing.place - 1), cup, notes };
  const replaces: Replacement[] = [];
  notes.answers.push(standing.entry.seq);
  try {
    if (ruleOf(book, standing).answering?.(standing.played.command.data as never)) refuseSecondAnswer();
    checkStillPlayable(redoing);
    const { events } = sit({ ...sitting, earlier: asEarlier(redoing, replaces) }, rule, {
      command: order.command,
      waive: order.waive,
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
