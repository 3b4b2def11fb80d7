import { VisibleRows } from '../../visibility/visible-rows.js';
import { findEntries, type Search } from '../timeline/search/find.js';
import { tag } from '../timeline/search/tags.js';
import { type Scope, TOLD_COLUMNS, type ToldRow, wasTold } from './mentions.js';
import { loreReading } from './queries.js';

/** The standing entries that mention a page, or belong to a thread. A secret one finds as little as an unknown one. */
export async function* entriesAbout(
  asked: Scope,
  { lore, thread }: { lore?: string; thread?: string },
  search: Search,
): AsyncGenerator<ToldRow> {
  const { database, campaign, reader } = asked;
  const scope = { ...asked, at: Math.min(asked.at, campaign.history.seq) };
  const narrowed = thread === undefined ? search : { ...search, tags: [...search.tags, tag.thread(thread)] };
  if (lore === undefined) {
    const source = new VisibleRows(database, reader).entriesSeenAt(scope.at);
    for await (const row of findEntries<ToldRow>(database, source, narrowed, TOLD_COLUMNS))
      if (await wasTold(scope, row)) yield row;
    return;
  }
  const reading = await loreReading(database, campaign, reader, scope.at);
  const page = reading.book.page(lore);
  if (page) yield* (await reading.mentions(page)).find(narrowed);
}
