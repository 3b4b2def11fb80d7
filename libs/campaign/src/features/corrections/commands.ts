import { refuse } from '#ruleset';
import type { DecisionContext, Outcome } from '../../engine/decision.js';
import { amendEntry } from './amend.js';
import { commentOnDispute, openDispute, ruleOnDispute } from '../disputes/disputes.js';
import { entriesVoided, entryAmended } from './events.js';
import { revealEntry } from '../secrets/reveal.js';
import type { AmendEntry, RecordCommandType, VoidEntries } from './shapes.js';
import { checkMayUndo, voidEntries } from './void.js';

async function decideVoid({ history, sender, trace }: DecisionContext, data: VoidEntries): Promise<Outcome> {
  if (sender.role !== 'gm') await checkMayUndo(history, sender, data.entries);
  trace.answers.push(...data.entries);
  return { events: [entriesVoided(data)], replaces: await voidEntries(history, data.entries) };
}

async function decideAmendment(context: DecisionContext, { entry, data, reason }: AmendEntry): Promise<Outcome> {
  const { replacement, secret } = await amendEntry(context, { entry, data, path: 'data.data', voided: [] });
  context.trace.answers.push(entry);
  return { events: [entryAmended({ entry, reason })], replaces: [replacement], secret };
}

const DECIDERS: Record<RecordCommandType, (context: DecisionContext, data: never) => Promise<Outcome>> = {
  VoidEntries: decideVoid,
  AmendEntry: decideAmendment,
  OpenDispute: openDispute,
  CommentOnDispute: commentOnDispute,
  RuleOnDispute: ruleOnDispute,
  RevealEntry: revealEntry,
};

export function decideRecordCommand(context: DecisionContext): Promise<Outcome> {
  const { command, waive } = context.request;
  if (waive !== undefined && command.type !== 'AmendEntry' && command.data.amend === undefined) {
    refuse('nothing-to-waive', [], {
      en: `${command.type} has no limit of the rules to waive. Send it without waive.`,
      it: `${command.type} non ha limiti di regole a cui fare eccezione. Invialo senza waive.`,
    });
  }
  return DECIDERS[command.type as RecordCommandType](context, command.data as never);
}
