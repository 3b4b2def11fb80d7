import { giveWay } from '#ledger';
import type { Database } from '#store-sql';
import type { Range } from '../../../projecting/entry-context.js';
import { liveProjection } from '../../../schema/projection.js';
import { BLOCK_SIZE, blocksWith } from './full-text-index.js';
import { hasCharacterTag, packTags } from './tags.js';
import { termsOfSearch } from './terms.js';

/** A `searchable` text that an entry must hold, if only inside a word, unless it has something that stands for it. */
export interface Sought {
  text: string;
  orTags?: readonly string[];
  /** Each counts as whole words, in an entry before `before` that is about no character in particular. */
  orNames?: readonly { name: string; before: number }[];
}

/** It must have a tag, a text, `oneOf` or `among`. */
export interface Search extends Range {
  stream: string;
  order: 'asc' | 'desc';
  session?: number;
  /** An entry must have them all. */
  tags: readonly string[];
  /** An entry must hold each of them, in any order. */
  texts?: readonly Sought[];
  /** An entry must also have one of these texts or tags, which only these full blocks do. */
  oneOf?: { texts: readonly string[]; tags: readonly string[]; blocks: ReadonlySet<number> };
  /** Only these entries can match. */
  among?: readonly number[];
}

interface Searched {
  seq: number;
  tags: string;
  words: string;
}

const hasOthers = ({ orTags = [], orNames = [] }: Sought): boolean => orTags.length + orNames.length > 0;

function hasWholeWords(words: string, name: string): boolean {
  const isInWord = (at: number): boolean => /[\p{L}\p{N}]/u.test(words[at] ?? '');
  for (let at = name ? words.indexOf(name) : -1; at >= 0; at = words.indexOf(name, at + 1))
    if (!isInWord(at - 1) && !isInWord(at + name.length)) return true;
  return false;
}

function holds({ seq, tags, words }: Searched, { text, orTags = [], orNames = [] }: Sought): boolean {
  if (words.includes(text) || orTags.some((each) => tags.includes(packTags([each])))) return true;
  return !hasCharacterTag(tags) && orNames.some(({ name, before }) => seq < before && hasWholeWords(words, name));
}

/** The `columns` of the matching entries, in order. `source` is what the reader may see, from `VisibleRows`. */
export async function* findEntries<Row>(
  database: Database,
  source: string,
  search: Search,
  columns: string,
): AsyncGenerator<Row> {
  const { stream, order, tags, texts = [] } = search;
  // The database checks the plain texts. The rare ones that a former name can stand for are checked here.
  const [plain, loose] = [texts.filter((each) => !hasOthers(each)).map(({ text }) => text), texts.filter(hasOthers)];
  const position = database.dialect === 'postgres' ? 'strpos' : 'instr';
  const conditions = [
    ...tags.map(() => `AND ${position}(tags, ?) > 0`),
    ...plain.map(() => `AND ${position}(words, ?) > 0`),
  ];
  if (search.session !== undefined) conditions.push(`AND session = ${Math.trunc(search.session)}`);
  const sought = [...tags.map((each) => packTags([each])), ...plain];
  if (search.oneOf) {
    const { texts: anyTexts, tags: anyTags } = search.oneOf;
    const ways = [...anyTexts.map(() => 'words'), ...anyTags.map(() => 'tags')];
    conditions.push(`AND (${[...ways.map((column) => `${position}(${column}, ?) > 0`), 'false'].join(' OR ')})`);
    sought.push(...anyTexts, ...anyTags.map((each) => packTags([each])));
  }
  const sql = `SELECT ${columns}${loose.length > 0 ? ', tags, words' : ''} FROM ${source} e
    WHERE projection = ${liveProjection()} AND seq > ? AND seq <= ? ${conditions.join(' ')} ORDER BY seq ${order}`;
  const among = search.among && new Set(search.among);
  for (const block of await blocksToRead(database, search, waysToMatch(tags, plain, loose))) {
    const range = [Math.max(search.after, block * BLOCK_SIZE), Math.min(search.upTo, (block + 1) * BLOCK_SIZE)];
    const rows = await database.query<Row & Searched>(sql, [stream, ...range, ...sought]);
    for (const row of rows)
      if ((!among || among.has(row.seq)) && loose.every((each) => holds(row, each))) yield row as Row;
    await giveWay();
  }
}

/** Sets of terms, of which a matching entry has at least one whole. One loose text narrows them enough. */
function waysToMatch(tags: readonly string[], plain: readonly string[], [loose]: readonly Sought[]): string[][] {
  if (!loose) return [termsOfSearch(tags, plain)];
  const { text, orTags = [], orNames = [] } = loose;
  return [
    ...[text, ...orNames.map(({ name }) => name).filter(Boolean)].map((each) => termsOfSearch(tags, [...plain, each])),
    ...orTags.map((each) => termsOfSearch([...tags, each], plain)),
  ];
}

/** Those that the index names, and the last of the range, which may not be full and indexed yet. */
async function blocksToRead(database: Database, search: Search, ways: readonly string[][]): Promise<number[]> {
  const { stream, after, upTo, order, oneOf, among } = search;
  if (after >= upTo) return [];
  const [first, last] = [Math.floor(after / BLOCK_SIZE), Math.floor((upTo - 1) / BLOCK_SIZE)];
  const blocks = new Set(
    among?.filter((seq) => seq > after && seq <= upTo).map((seq) => Math.floor((seq - 1) / BLOCK_SIZE)) ?? [last],
  );
  for (const terms of first < last && !among ? ways : []) {
    for (const block of terms.length === 0 && oneOf ? oneOf.blocks : await blocksWith(database, stream, terms))
      if (block >= first && block < last && (oneOf?.blocks.has(block) ?? true)) blocks.add(block);
  }
  return [...blocks].sort((one, other) => (order === 'asc' ? one - other : other - one));
}
