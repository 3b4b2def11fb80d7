import type { Entry, Replacement } from '#ledger';
import { isSame, type Words } from '#ruleset';
import { redecide, type Redecided } from '../../engine/redecide.js';
import type { History } from '../../history/history.js';
import { placesAfter } from '../../history/standing.js';
import { msg } from '../../locales/index.js';

export interface Affected {
  entry: Entry;
  reason: Words;
}

const MOST_AFFECTED = 100;

/** The first later entries that the rules would have decided differently, had the correction stood from the start. */
export async function affectedBy(history: History, replaces: readonly Replacement[]): Promise<Affected[]> {
  const { definition } = history;
  const instead = new Map(replaces.map(({ place, events }) => [place, events]));
  const from = Math.min(...instead.keys()) - 1;
  let asIs = await history.stateAt(from);
  let corrected = asIs;
  const affected: Affected[] = [];
  for await (const { place, events, standing } of placesAfter(history, from)) {
    const would = standing && !instead.has(place) ? redecide(definition, corrected, standing) : undefined;
    // An entry that already differs because of an earlier correction is not listed.
    if (
      standing &&
      would &&
      !('events' in would && isSame(would.events, events)) &&
      !isAlike(would, redecide(definition, asIs, standing))
    ) {
      if (affected.push({ entry: standing.entry, reason: reasonFor(would) }) === MOST_AFFECTED) break;
    }
    asIs = definition.evolve(asIs, events);
    corrected = definition.evolve(corrected, instead.get(place) ?? events);
  }
  return affected;
}

function isAlike(a: Redecided, b: Redecided | undefined): boolean {
  if (!b) return false;
  if ('events' in a) return 'events' in b && isSame(a.events, b.events);
  if ('refusal' in a) return 'refusal' in b && a.refusal.message === b.refusal.message;
  return 'otherDice' in b && a.otherDice === b.otherDice && a.wanted === b.wanted;
}

function reasonFor(would: Redecided): Words {
  if ('refusal' in would) {
    return msg('It would have been refused. {reason}', { reason: would.refusal.words });
  }
  if ('otherDice' in would) {
    const { otherDice, wanted } = would;
    if (wanted === 0) return msg('The roll {otherDice} would not have been made.', { otherDice });
    return msg('The roll {otherDice} would have been another, of {wanted} dice.', { otherDice, wanted });
  }
  return msg('The same dice would have had another outcome.');
}
