import type { Found } from '#api';
import type { Reader } from '#campaign';
import { searchable, soughtIn } from '#i18n';
import type { Character } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { sessionTexts } from '../sessions/texts.js';
import { loreReading } from './queries.js';

/** Of each kind. */
const MOST_FOUND = 6;

/** A search comes again at each key that is pressed, and few of a large cast carry anything. */
const carrying = new WeakMap<object, Character[]>();

function carryingIn(characters: Record<string, Character>): Character[] {
  if (!carrying.has(characters))
    carrying.set(
      characters,
      Object.values(characters).filter(({ items }) => items.length > 0),
    );
  return carrying.get(characters)!;
}

/** Everything but entries, which the timeline finds. */
export async function search(database: Database, campaign: OpenCampaign, reader: Reader, q: string): Promise<Found> {
  const sought = soughtIn(q);
  if (sought.length === 0) return { lore: [], threads: [], items: [], sessions: [] };
  const holds = (text: string): boolean => sought.every((each) => text.includes(each));
  const reading = await loreReading(database, campaign, reader);
  const { book } = reading;

  // A question such as "what do we owe Zeno?" has more words than a name, and finds the names in it.
  const named = book.mentionedIn(q);
  const { byName, byText } = await book.search(holds);
  byName.sort((a, b) => a.name.length - b.name.length);
  const leading = [...new Set([...named, ...byName])].slice(0, MOST_FOUND);
  const pages = new Set([...leading, ...byText]);
  const lore = [];
  for (const page of [...pages].slice(0, MOST_FOUND)) lore.push(await reading.view(page));

  const all = book.threads();
  const threads = new Set([
    ...all.filter((thread) => holds(book.wordsOf(thread))),
    ...leading.flatMap((page) => book.threadsOf(page, all)),
  ]);

  const { party, characters } = campaign.history.state;
  const holders = carryingIn(characters).filter((each) => reader.seesSheet(each));
  const items = [
    { items: party.items, holder: null },
    ...holders
      .sort((a, b) => Number(b.kind === 'pc') - Number(a.kind === 'pc'))
      .map(({ id, name, items }) => ({ items, holder: { id, name } })),
  ].flatMap(({ items, holder }) =>
    items
      .filter(({ name }) => holds(searchable(name)))
      .map(({ id, name, quantity = 1 }) => ({ id, name, quantity, holder })),
  );

  const number = Number(/^\D*(\d+)$/.exec(q.trim())?.[1]);
  const sessions = (await sessionTexts(database, campaign, reader)).filter(
    (each) => each.number === number || holds(each.words),
  );
  return {
    lore,
    threads: [...threads]
      .sort((a, b) => Number(b.status === 'open') - Number(a.status === 'open'))
      .slice(0, MOST_FOUND),
    items: items.slice(0, MOST_FOUND),
    sessions: sessions
      .reverse()
      .slice(0, MOST_FOUND)
      .map(({ number, title }) => ({ number, title })),
  };
}
