import type { Entry, Replacement } from '#ledger';
import { isSame, type Words } from '#ruleset';
import { redecide, type Redecided } from '../../engine/redecide.js';
import type { History } from '../../history/history.js';
import { placesAfter } from '../../history/standing.js';
import { msg } from '../../locales/index.js';
import type { GameDefinition } from '../../state/game-definition.js';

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
      if (affected.push({ entry: standing.entry, reason: reasonFor(definition, would) }) === MOST_AFFECTED) break;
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

function reasonFor(definition: GameDefinition, would: Redecided): Words {
  if ('refusal' in would) {
    // These name what is missing only by its id.
    if (would.refusal.code === 'no-such-item')
      return msg('It would have been refused: an item that it needs would not have been there.');
    if (would.refusal.code === 'no-such-character')
      return msg('It would have been refused: someone in it would not have been in the story.');
    return msg('It would have been refused. {reason}', { reason: would.refusal.words });
  }
  if ('otherDice' in would) {
    const { wanted } = would;
    const roll = definition.label(`roll.${would.otherDice.split(':')[0]}`);
    if (wanted === 0) return msg('“{roll}” would not have been rolled.', { roll });
    return msg('“{roll}” would have been another roll, of {wanted, plural, one {# die} other {# dice}}.', {
      roll,
      wanted,
    });
  }
  return msg('The same dice would have had another outcome.');
}
