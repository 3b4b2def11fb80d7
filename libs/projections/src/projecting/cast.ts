import { characterOn } from '#ruleset';
import type { Range } from '../finding/find.js';
import { CharacterRow, MentionRow } from '../schema/entities.js';
import type { Batch } from './batch.js';
import type { Subject } from './entries.js';
import type { Ink, NewRow } from './ink.js';

/** Characters' names and kinds, and which NPCs the table has heard of. */
export class Cast {
  private readonly sightings = new Map<string, NewRow<MentionRow>>();

  constructor(private readonly batch: Batch) {}

  project({ transition: { entry, before, after }, named, changes }: Subject): void {
    const renamed = changes.filter(({ field }) => field === 'name' || field === 'kind');
    for (const character of new Set(renamed.map((change) => change.character))) {
      const now = characterOn(after, character);
      if (!now) {
        this.sightings.delete(character);
        this.batch.edit((ink) => ink.remove(CharacterRow, 'character = ?', character));
      } else if (characterOn(before, character)) {
        const values = [now.name, now.kind];
        this.batch.edit((ink) => ink.update(CharacterRow, 'name = ?, kind = ?', 'character = ?', values, [character]));
      } else {
        const row = { character, name: now.name, kind: now.kind, seenSeq: 0, seenAs: null };
        this.batch.edit((ink) => ink.insert(CharacterRow, [row]));
      }
    }
    for (const character of named) {
      const npc = characterOn(after, character);
      if (npc?.kind !== 'npc') continue;
      const mention = { seq: entry.seq, character, name: npc.name };
      if (entry.body.secret) this.batch.add(MentionRow, mention);
      else this.sightings.set(character, mention);
    }
  }

  async reveal(ink: Ink, { after, upTo }: Range): Promise<void> {
    const mentions = await ink.run<MentionRow>(
      'SELECT seq, character, name FROM projected_mentions WHERE projection = ? AND seq > ? AND seq <= ? ORDER BY seq',
      after,
      upTo,
    );
    await sight(ink, new Map(mentions.map((mention) => [mention.character, mention])).values());
  }

  write(ink: Ink): Promise<void> {
    return sight(ink, this.sightings.values());
  }
}

async function sight(ink: Ink, mentions: Iterable<NewRow<MentionRow>>): Promise<void> {
  for (const { seq, character, name } of mentions) {
    const change = 'seen_seq = ?, seen_as = ?';
    await ink.update(CharacterRow, change, 'character = ? AND seen_seq < ?', [seq, name], [character, seq]);
  }
}
