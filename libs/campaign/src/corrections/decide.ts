import { refuse } from '#ruleset';
import type { Hearing, Outcome } from '../deciding/decision.js';
import { amendEntry } from './amend.js';
import { commentOnDispute, openDispute, ruleOnDispute } from './disputes.js';
import { entriesVoided, entryAmended } from './events.js';
import { revealEntry } from './reveal.js';
import type { AmendEntry, RecordCommandType, VoidEntries } from './shapes.js';
import { checkMayUndo, voidEntries } from './void.js';

async function decideVoid({ history, sender, notes }: Hearing, data: VoidEntries): Promise<Outcome> {
  if (sender.role !== 'gm') await checkMayUndo(history, sender, data.entries);
  notes.answers.push(...data.entries);
  return { events: [entriesVoided(data)], replaces: await voidEntries(history, data.entries) };
}

async function decideAmendment(hearing: Hearing, { entry, data, reason }: AmendEntry): Promise<Outcome> {
  const { replacement, secret } = await amendEntry(hearing, { entry, data, path: 'data.data', voided: [] });
  hearing.notes.answers.push(entry);
  return { events: [entryAmended({ entry, reason })], replaces: [replacement], secret };
}

const DECIDERS: Record<RecordCommandType, (hearing: Hearing, data: never) => Promise<Outcome>> = {
  VoidEntries: decideVoid,
  AmendEntry: decideAmendment,
  OpenDispute: openDispute,
  CommentOnDispute: commentOnDispute,
  RuleOnDispute: ruleOnDispute,
  RevealEntry: revealEntry,
};

export function decideRecordCommand(hearing: Hearing): Promise<Outcome> {
  const { command, waive } = hearing.order;
  if (waive !== undefined && command.type !== 'AmendEntry' && command.data.amend === undefined) {
    refuse('nothing-to-waive', [], {
      en: `${command.type} has no limit of the rules to waive. Send it without waive.`,
      it: `${command.type} non ha limiti di regole a cui fare eccezione. Invialo senza waive.`,
    });
  }
  return DECIDERS[command.type as RecordCommandType](hearing, command.data as never);
}
