import { refuse } from '#ruleset';
import type { DecisionContext, Outcome } from '../../engine/decision.js';
import { findEntry } from '../../history/find-entry.js';
import { msg } from '../../locales/index.js';
import { Reader } from '../../visibility/reader.js';
import { amendEntry } from '../corrections/amend.js';
import { entriesVoided, entryAmended } from '../corrections/events.js';
import { latestVersionOf } from '../corrections/targets.js';
import { voidEntries } from '../corrections/void.js';
import { disputeCommented, disputeOpened, disputeRuled } from './events.js';
import type { CommentOnDispute, OpenDispute, RuleOnDispute } from './shapes.js';

export async function openDispute(
  { history, sender, trace }: DecisionContext,
  { entry, reason }: OpenDispute,
): Promise<Outcome> {
  const disputed = await findEntry(history, entry);
  // Only someone who has read a secret can give it away. Anyone else's dispute stays public, so they can follow it.
  if (new Reader(sender.role).seesEntry(disputed, history.state)) trace.answers.push(entry);
  return { events: [disputeOpened({ dispute: history.seq + 1, entry, reason })] };
}

/** The entry that an open dispute is about. */
async function disputedIn({ history, sender, trace }: DecisionContext, dispute: number): Promise<number> {
  const entry = history.state.openDisputes[dispute];
  const opening = await history.entry(dispute);
  if (
    entry === undefined ||
    !opening ||
    (opening.body.actor.id !== sender.id && !new Reader(sender.role).seesEntry(opening, history.state))
  ) {
    refuse(
      'no-open-dispute',
      [],
      msg(
        'There is no open dispute {dispute}. A dispute is known by the entry that opened it, and a ruling closes it.',
        { dispute },
      ),
    );
  }
  trace.answers.push(dispute);
  return entry;
}

export async function commentOnDispute(context: DecisionContext, comment: CommentOnDispute): Promise<Outcome> {
  await disputedIn(context, comment.dispute);
  return { events: [disputeCommented(comment)] };
}

export async function ruleOnDispute(
  context: DecisionContext,
  { dispute, verdict, reason, void: seqs = [], amend }: RuleOnDispute,
): Promise<Outcome> {
  const disputed = await disputedIn(context, dispute);
  if (verdict === 'rejected' && (seqs.length > 0 || amend)) {
    refuse(
      'rejected-changes-nothing',
      [],
      msg('A rejected dispute changes nothing. Uphold it, or make the correction on its own.'),
    );
  }
  const voided = await voidEntries(context.history, seqs);
  const events = [
    disputeRuled({ dispute, verdict, reason }),
    ...(seqs.length > 0 ? [entriesVoided({ entries: seqs, reason })] : []),
  ];
  context.trace.answers.push(...seqs);
  if (!amend) return { events, replaces: voided };

  const entry = amend.entry ?? (await latestVersionOf(context.history, disputed));
  const { replacement, secret } = await amendEntry(context, {
    entry,
    data: amend.data,
    path: 'data.amend.data',
    voided,
  });
  context.trace.answers.push(entry);
  return { events: [...events, entryAmended({ entry, reason })], replaces: [...voided, replacement], secret };
}
