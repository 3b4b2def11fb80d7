import { anyCharacterCreated, type GameEvent, characterOn, refuse } from '#ruleset';
import { findEntry } from '../../history/find-entry.js';
import type { History } from '../../history/history.js';
import { replacedAfter } from '../../history/replaced-by.js';
import { placesAfter, type Standing, standingOf } from '../../history/standing.js';
import { msg } from '../../locales/index.js';
import { IMPORT_SESSION_START, START_SESSION } from '../sessions/sessions.js';

/** What an entry put in the ledger, if a correction can still reach it. */
export async function findCorrectable(history: History, seq: number): Promise<Standing> {
  const standing = standingOf(await findEntry(history, seq));
  const { type } = standing.played.command;
  if (!history.definition.rules.has(type) || type === START_SESSION || type === IMPORT_SESSION_START) {
    refuse(
      'cannot-be-corrected',
      [],
      msg(
        'Entry {seq} cannot be voided or amended. A session’s start, a void and a dispute can be undone instead; the campaign’s creation and a reveal stay.',
        { seq },
      ),
    );
  }
  const corrections = await history.corrections(seq);
  const replacing = replacedAfter(corrections).get(seq);
  const by = corrections.find((correction) => correction.seq === replacing);
  if (by) {
    const isVoid = !by.body.replaces?.some(({ entry, played }) => entry === seq && played);
    refuse(
      'already-replaced',
      [],
      isVoid
        ? msg('Entry {seq} was struck out by entry {by}. Undo that one to bring it back.', { seq, by: by.seq })
        : msg('Entry {seq} was replaced by entry {by}. Correct that one.', { seq, by: by.seq }),
    );
  }
  return standing;
}

/** The entry that counts in place of this one today, after amendments and rerolls; itself if none does. */
export async function latestVersionOf(history: History, seq: number): Promise<number> {
  const { place } = standingOf(await findEntry(history, seq));
  for await (const { standing } of placesAfter(history, place - 1)) return standing?.entry.seq ?? seq;
  return seq;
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
      msg('Entry {seq} names {name}, who was created by entry {created}. Void it too, or retire the character.', {
        seq,
        name: characterOn(history.state, id)?.name ?? id,
        created: created.entry.seq,
      }),
    );
  }
}
