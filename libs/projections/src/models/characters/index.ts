import { Between } from 'typeorm';
import { anyExistingCharacterAdded, createdBy } from '#campaign';
import { anyCharacterCreated, characterOn } from '#ruleset';
import type { Batch } from '../../projecting/batch.js';
import type { EntryContext, Range } from '../../projecting/entry-context.js';
import type { ProjectionWriter } from '../../projecting/writer.js';
import type { ReadModel } from '../../read-model.js';
import type { NewRow } from '../../schema/rows.js';
import { CharacterRow, MentionRow } from './rows.js';

/** The latest mention of each NPC in an entry that the table sees. */
type Sightings = Map<string, NewRow<MentionRow>>;

/** Characters' names and kinds, and which NPCs the table has heard of. */
export const characters: ReadModel = {
  name: 'characters',
  version: 2,
  tables: [CharacterRow, MentionRow],

  async project(batch) {
    const sightings: Sightings = new Map();
    for (const context of batch.entries) {
      projectNames(batch, context, sightings);
      projectMentions(batch, context, sightings);
      for (const range of context.revealed) await batch.editRevealed(context, range, revealMentions);
    }
    batch.edit((writer) => saveSightings(writer, sightings));
  },
};

function projectNames(batch: Batch, { transition, changes }: EntryContext, sightings: Sightings): void {
  const renamed = changes.filter(({ field }) => field === 'name' || field === 'kind');
  for (const character of new Set(renamed.map((change) => change.character))) {
    const now = characterOn(transition.after, character);
    if (!now) {
      sightings.delete(character);
      batch.edit((writer) => writer.delete(CharacterRow, { character }));
    } else if (characterOn(transition.before, character)) {
      batch.edit((writer) => writer.update(CharacterRow, { character }, { name: now.name, kind: now.kind }));
    } else {
      const row = { character, name: now.name, kind: now.kind, seenSeq: 0, seenAs: null };
      batch.edit((writer) => writer.insert(CharacterRow, [row]));
    }
  }
}

/** Creating an NPC is always secret, but the table sees one who is created straight into the fight. */
function bornIntoFight({ definition, entry, transition }: EntryContext): string[] {
  const { events } = entry.body;
  const created = createdBy(events);
  if (created.length === 0) return [];
  // A game's scene may list everyone, so it takes an event that brings them in.
  const broughtIn = definition.named(
    undefined,
    events.filter((event) => !anyCharacterCreated.is(event) && !anyExistingCharacterAdded.is(event)),
  );
  const fighting = definition.ruleSet.scene?.(transition.after)?.combatants ?? [];
  return created.filter((id) => broughtIn.has(id) && fighting.some(({ character }) => character === id));
}

function projectMentions(batch: Batch, context: EntryContext, sightings: Sightings): void {
  const { entry, transition, named } = context;
  const inSight = bornIntoFight(context);
  for (const character of named) {
    const npc = characterOn(transition.after, character);
    if (npc?.kind !== 'npc') continue;
    const mention = { seq: entry.seq, character, name: npc.name };
    if (entry.body.secret && !inSight.includes(character)) batch.add(MentionRow, mention);
    else sightings.set(character, mention);
  }
}

async function revealMentions(writer: ProjectionWriter, { after, upTo }: Range): Promise<void> {
  const mentions = await writer.find(MentionRow, { seq: Between(after + 1, upTo) });
  mentions.sort((one, other) => one.seq - other.seq);
  await saveSightings(writer, new Map(mentions.map((mention) => [mention.character, mention])));
}

const SAVE_SIGHTING = `UPDATE projected_characters SET seen_seq = seen.seq, seen_as = seen.name
  FROM (SELECT CAST(? AS integer) AS id, CAST(? AS integer) AS seq, CAST(? AS text) AS name) AS seen
  WHERE projection = seen.id AND character = ? AND seen_seq < seen.seq`;

async function saveSightings(writer: ProjectionWriter, sightings: Sightings): Promise<void> {
  for (const { seq, character, name } of sightings.values()) await writer.run(SAVE_SIGHTING, seq, name, character);
}
