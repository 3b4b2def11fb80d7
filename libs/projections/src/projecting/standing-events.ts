import type { GameEvent } from '#ruleset';
import type { CharacterEventRow, NewRow, RowClass, StandingRow } from '../schema/rows.js';
import type { Batch } from './batch.js';
import type { EntryContext } from './entry-context.js';

/** Gives the columns that place a new row. Call one of them once for each row. */
export interface RowKeys {
  next(): NewRow<StandingRow>;
  about(character: string): NewRow<CharacterEventRow>;
}

/** Keeps `tables` to the events that stand: `addRows` sees each new event, and the rows of replaced ones are deleted. */
export function projectStandingEvents(
  batch: Batch,
  tables: readonly RowClass<StandingRow>[],
  addRows: (event: GameEvent, keys: RowKeys, context: EntryContext) => void,
): void {
  const addAll = (context: EntryContext): void => {
    const { seq, body } = context.entry;
    let [n, place] = [0, seq];
    const keys: RowKeys = {
      next: () => ({ seq, n: n++, place }),
      about: (character) => ({ seq, n: n++, place, character, name: context.speech.name(character) }),
    };
    for (const event of body.events) addRows(event, keys, context);
    for (const replacement of body.replaces ?? []) {
      place = replacement.place;
      // What an undo brings back belongs to the entry that made it, and is as secret as that one.
      if (replacement.restores === undefined) for (const event of replacement.events) addRows(event, keys, context);
    }
  };
  for (const context of batch.entries) {
    addAll(context);
    for (const { entry, place, restores } of context.entry.body.replaces ?? []) {
      batch.edit(async (writer) => {
        for (const table of tables) await writer.deleteEqual(table, { seq: entry, place });
      });
      if (restores !== undefined) batch.restore(restores, place, addAll);
    }
  }
}
