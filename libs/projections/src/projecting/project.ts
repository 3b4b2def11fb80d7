import { type GameDefinition, changesOf, Reader, sessionEnded, speechOf, type Transition } from '#campaign';
import { EntryRow } from '../schema/entities.js';
import { Batch } from './batch.js';
import { Cast } from './cast.js';
import { entryRow, type Subject } from './entries.js';
import { projectFacts } from './facts.js';
import { projectRecord, revealedBy } from './record.js';
import { Rolls } from './rolls.js';
import { projectSessionEnd } from './session-ends.js';
import { writeSieves } from './sieves.js';

/** Goes up whenever the same entries would give other rows. Read models of another version are made again. */
export const READ_MODEL_VERSION = 1;

const THE_GM = new Reader('gm');

/** All that some consecutive steps do to the read models. */
export function project(definition: GameDefinition, transitions: readonly Transition[]): Batch {
  const batch = new Batch();
  const [cast, rolls] = [new Cast(batch), new Rolls(batch)];
  for (const transition of transitions) {
    const { entry, before, after } = transition;
    const subject: Subject = {
      definition,
      transition,
      speech: speechOf(definition, after, before),
      named: definition.namedIn(entry.body),
      changes: changesOf(definition, transition, THE_GM),
    };
    batch.add(EntryRow, entryRow(subject));
    projectFacts(batch, subject);
    projectRecord(batch, transition);
    cast.project(subject);
    rolls.project(entry);
    for (const { number } of sessionEnded.in(entry.body.events)) projectSessionEnd(batch, definition, number, after);

    for (const { entry: replaced } of entry.body.replaces ?? []) {
      batch.edit(async (ink) => {
        await rolls.void(ink, replaced);
        await ink.update(EntryRow, 'voided_by = ?', 'seq = ? AND voided_by IS NULL', [entry.seq], [replaced]);
      });
    }
    for (const range of revealedBy(transition)) {
      batch.edit(async (ink) => {
        await rolls.reveal(ink, range);
        await cast.reveal(ink, range);
        await ink.update(EntryRow, 'hidden = 0', 'seq > ? AND seq <= ? AND hidden = 1', [], [range.after, range.upTo]);
      });
    }
  }
  batch.edit(async (ink) => {
    await cast.write(ink);
    await rolls.write(ink);
    await writeSieves(ink, { after: transitions[0]!.entry.seq - 1, upTo: transitions.at(-1)!.entry.seq });
  });
  return batch;
}
