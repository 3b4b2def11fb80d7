import { anyCharacterCreated, type GameEvent, refuse } from '#ruleset';
import { findEntry } from '../../history/find-entry.js';
import type { History } from '../../history/history.js';
import { placesAfter, type Standing, standingOf } from '../../history/standing.js';
import { msg } from '../../locales/index.js';
import { START_SESSION } from '../sessions/sessions.js';

/** What an entry put in the ledger, if a correction can still reach it. */
export async function findCorrectable(history: History, seq: number): Promise<Standing> {
  const standing = standingOf(await findEntry(history, seq));
  const { type } = standing.played.command;
  if (!history.definition.rules.has(type) || type === START_SESSION) {
    refuse(
      'cannot-be-corrected',
      [],
      msg(
        'Entry {seq} cannot be corrected. The campaign’s creation, a session’s start, voids, reveals and disputes all stay.',
        { seq },
      ),
    );
  }
  const by = (await history.corrections(seq)).find(({ body }) => body.replaces?.some(({ entry }) => entry === seq));
  if (by) {
    const isVoid = !by.body.replaces?.some(({ entry, played }) => entry === seq && played);
    refuse(
      'already-replaced',
      [],
      isVoid
        ? msg('Entry {seq} was voided by entry {by}, and a void is final.', { seq, by: by.seq })
        : msg('Entry {seq} was replaced by entry {by}. Correct that one.', { seq, by: by.seq }),
    );
  }
  return standing;
}

export function createdBy(events: readonly GameEvent[]): string[] {
  return anyCharacterCreated.in(events).map(({ character }) => character);
}

/** Refuses to undo the creation of characters whom a later entry names, unless that entry's place is in `leaving`. */
export async function checkUnnamed(
  history: History,
  created: Standing,
  characters: readonly string[],
  leaving: ReadonlySet<number>,
): Promise<void> {
  if (characters.length === 0) return;
  for await (const { place, events, standing } of placesAfter(history, created.place)) {
    if (leaving.has(place)) continue;
    const named = history.definition.named(standing?.played.command, events);
    const id = characters.find((each) => named.has(each));
    if (id === undefined) continue;
    const seq = standing?.entry.seq ?? place;
    refuse(
      'character-in-use',
      [{ kind: 'npc' }],
      msg('Entry {seq} names {id}, who was created by entry {created}. Void it too, or retire the character.', {
        seq,
        id,
        created: created.entry.seq,
      }),
    );
  }
}
