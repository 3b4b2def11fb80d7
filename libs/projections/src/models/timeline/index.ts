import { Between } from 'typeorm';
import { replacedBy } from '#campaign';
import type { ReadModel } from '../../read-model.js';
import type { NewRow } from '../../schema/rows.js';
import { entryRow } from './entry-row.js';
import { EntryProse1700000005190 } from './prose-migration.js';
import { EntryRow, FormerNameRow, SearchBlockRow } from './rows.js';
import { GradualCompaction1700000009401 } from './search/compaction.js';
import { FormerNames1700000004141 } from './search/former-names-migration.js';
import { formerNameRows } from './search/former-names.js';
import { indexFullBlocks } from './search/full-text-index.js';
import { FullTextSearch1700000003001 } from './search/migration.js';
import { projectUndoneSession } from './sessions.js';

/** One row for each entry, to find it by, and the full-text index of those rows. */
export const timeline: ReadModel = {
  name: 'timeline',
  version: 4,
  tables: [EntryRow, FormerNameRow, SearchBlockRow],
  migrations: [
    FullTextSearch1700000003001,
    FormerNames1700000004141,
    EntryProse1700000005190,
    GradualCompaction1700000009401,
  ],

  async project(batch) {
    const [{ pace }, rows] = [batch.sources, [] as NewRow<EntryRow>[]];
    for (const context of batch.entries) {
      if (pace.isDue) await pace.giveWay();
      const { seq } = context.entry;
      rows.push(entryRow(context));
      batch.add(EntryRow, rows.at(-1)!);
      for (const row of formerNameRows(context)) batch.add(FormerNameRow, row);
      if (context.entry.body.replaces) {
        const marks = replacedBy(context.entry);
        await batch.editReplaced(context, [...marks.keys()], async (writer, seqs) => {
          for (const replaced of seqs)
            await writer.update(EntryRow, { seq: replaced }, { voidedBy: marks.get(replaced) });
        });
      }
      projectUndoneSession(batch, context);
      for (const range of context.revealed) {
        await batch.editRevealed(context, range, (writer, { after, upTo }) =>
          writer.update(EntryRow, { seq: Between(after + 1, upTo), hidden: 1 }, { hidden: 0, revealedBy: seq }),
        );
      }
    }
    await indexFullBlocks(batch, rows);
  },
};
