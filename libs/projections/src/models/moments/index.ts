import { changedBy } from '#campaign';
import { type Character, characterOn } from '#ruleset';
import type { ReadModel } from '../../read-model.js';
import { CharacterStateRow, markAtOrAfter, Moments1700000004300, ReplacementRow, SharedStateRow } from './rows.js';

const SAVE = `INSERT INTO projected_character_states (projection, mark, character, state) VALUES (?, ?, ?, ?)
  ON CONFLICT (projection, mark, character) DO UPDATE SET state = excluded.state`;

/** The past, a character at a time, so that looking back at a few of them costs the same however large the cast is. */
export const moments: ReadModel = {
  name: 'moments',
  version: 1,
  tables: [CharacterStateRow, SharedStateRow, ReplacementRow],
  migrations: [Moments1700000004300],

  project(batch) {
    const changed = new Map<string, { mark: number; id: string; character?: Character }>();
    for (const { definition, entry, transition } of batch.entries) {
      const [{ after }, { seq, body }, mark] = [transition, entry, markAtOrAfter(entry.seq)];
      for (const id of changedBy(definition, transition))
        changed.set(`${mark} ${id}`, { mark, id, character: characterOn(after, id) });
      for (const place of new Set(body.replaces?.map((each) => each.place))) batch.add(ReplacementRow, { seq, place });
      if (seq !== mark) continue;
      const party = Object.values(after.characters).filter(({ kind, retired }) => kind === 'pc' && !retired);
      // The ids of the lore grow with the campaign, and only deciding a new command needs them.
      const shared = { ...after, lore: undefined, characters: party.map(({ id }) => id) };
      batch.add(SharedStateRow, { mark, state: JSON.stringify(shared) });
    }
    batch.edit(async (writer) => {
      for (const { mark, id, character } of changed.values())
        await writer.run(SAVE, mark, id, character ? JSON.stringify(character) : null);
    });
  },
};
