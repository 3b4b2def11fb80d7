// An entry holds the names that its characters had at the time. This lets today's name find it too.

import { searchable } from '#i18n';
import { characterOn } from '#ruleset';
import type { Database } from '#store-sql';
import type { EntryContext } from '../../../projecting/entry-context.js';
import type { NewRow } from '../../../schema/rows.js';
import type { VisibleRows } from '../../../visibility/visible-rows.js';
import { FormerNameRow } from '../rows.js';
import type { Sought } from './find.js';

export function formerNameRows({ entry: { seq }, transition, changes }: EntryContext): NewRow<FormerNameRow>[] {
  return changes.flatMap(({ character, field }) => {
    if (field !== 'name') return [];
    const [was, is] = [characterOn(transition.before, character), characterOn(transition.after, character)];
    return was && is ? [{ seq, character, name: was.name, kind: was.kind }] : [];
  });
}

/** Each text, with what may stand for it: the renamed characters whose name, as this reader knows it, has that text. */
export async function withFormerNames(
  database: Database,
  visible: VisibleRows,
  stream: string,
  texts: readonly string[],
): Promise<Sought[]> {
  if (texts.length === 0) return [];
  const renamings = await database.select<{ character: string; today: string; name: string; seq: number }>(
    visible
      .of(stream, FormerNameRow)
      .select('r.character', 'character')
      .addSelect(visible.characterName, 'today')
      .addSelect('r.name', 'name')
      .addSelect('r.seq', 'seq'),
  );
  // The table is not told an NPC's former names, but it does see which open entries are about that NPC.
  const npcs = await database.select<{ character: string; name: string }>(
    visible
      .npcsHeardOf(stream)
      .andWhere('r.character IN (SELECT f.character FROM projected_former_names f WHERE f.projection = p.id)'),
  );
  return texts.map((text) => {
    const named = renamings.filter(({ today }) => searchable(today).includes(text));
    const characters = [...named, ...npcs.filter(({ name }) => searchable(name).includes(text))];
    return {
      text,
      orTags: [...new Set(characters.map(({ character }) => visible.characterTag(character)))],
      orNames: named.map(({ name, seq }) => ({ name: searchable(name), before: seq })),
    };
  });
}
