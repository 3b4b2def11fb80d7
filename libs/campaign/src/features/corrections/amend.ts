import type { Replacement } from '#ledger';
import { characterOn, check, fieldsOf, isSame, type JsonObject, overlay, refuse } from '#ruleset';
import type { DecisionContext } from '../../engine/decision.js';
import { redo, ruleOf } from '../../engine/redo.js';
import { trialRollers } from '../../engine/rolls/trial-rollers.js';
import { runRule } from '../../engine/run-rule.js';
import { checkNothingShows } from '../../engine/secrecy.js';
import { Trace } from '../../engine/trace.js';
import type { History } from '../../history/history.js';
import type { Standing } from '../../history/standing.js';
import { msg } from '../../locales/index.js';
import { isHidden } from '../../visibility/secrets.js';
import { checkUnnamed, createdBy, findCorrectable } from './targets.js';

export interface Amending {
  entry: number;
  data?: JsonObject;
  /** Where `data` is in the request, for errors. */
  path: string;
  /** What the same command voids. */
  voided: readonly Replacement[];
}

export async function amendEntry(
  { history, edition, request, rollSource, trace }: DecisionContext,
  amending: Amending,
): Promise<{ replacement: Replacement; secret: boolean }> {
  const { definition } = history;
  const standing = await findCorrectable(history, amending.entry);
  const { place, played } = standing;
  const rule = ruleOf(definition, standing);
  if (amending.voided.some((each) => each.place === place)) {
    refuse(
      'voided-and-amended',
      [],
      msg('Entry {entry} cannot be both voided and amended. Choose one.', { entry: amending.entry }),
    );
  }

  // A character or an item keeps the id that was made from its name when the name is corrected.
  const [created, ...others] = createdBy(standing.events);
  const pinned =
    created && others.length === 0 && fieldsOf(rule.data).has('id')
      ? { id: created }
      : (rule.madeIds?.(standing.events) ?? {});
  const data = check(
    rule.data,
    overlay(overlay(played.command.data, pinned), amending.data ?? {}),
    amending.path,
  ) as JsonObject;
  if (request.secret || isHidden(history.state, standing.entry)) checkNothingShows(rule, data);
  const change = { command: { type: rule.type, data }, twist: played.twist, waive: request.waive ?? played.waive };
  const state = await history.stateAt(place - 1, amending.voided);

  // An answer, such as a Soak, may have added rolls that are not the rule's own.
  rollSource.expect([...new Set([...(rule.rolls ?? []), ...played.rolls.map(({ name }) => name.split(':')[0]!)])]);
  if (created) {
    const tried = runRule(
      { definition, edition, state, place, trace: new Trace(), take: trialRollers()[0]! },
      rule,
      change,
    );
    await checkSameCast(history, standing, createdBy(tried.events), amending.voided);
  }
  const replacement = redo({ definition, edition, standing, state, rollSource, trace }, change, (name) =>
    rollSource.isGiven(name),
  );
  return { replacement, secret: rule.secret?.(data as never, state) ?? false };
}

async function checkSameCast(
  history: History,
  standing: Standing,
  after: readonly string[],
  voided: readonly Replacement[],
): Promise<void> {
  const before = createdBy(standing.events);
  if (isSame(before, after)) return;
  const taken = after.find((id) => !before.includes(id) && characterOn(history.state, id));
  if (taken) refuse('id-taken', [], msg('A later character has the id {taken}.', { taken }));
  await checkUnnamed(
    history,
    standing,
    before.filter((id) => !after.includes(id)),
    new Set(voided.map(({ place }) => place)),
  );
}
