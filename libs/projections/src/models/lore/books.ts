import { LRUCache } from 'lru-cache';
import type { CampaignState, Reader } from '#campaign';
import { isSame } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { AUDIENCES, VisibleRows } from '../../visibility/visible-rows.js';
import { type Folded, type KnownCast, LoreBook } from './book.js';
import { foldPages } from './fold-pages.js';
import { foldThreads } from './fold-threads.js';
import { LoreRow } from './rows.js';
import { stepsAt } from './steps.js';

/** In characters of text, roughly. */
const CACHED_SIZE = 20_000_000;

interface Kept extends Folded {
  version: string;
  /** The latest entry at which it was found to hold. */
  at: number;
  cast: KnownCast;
  book: LoreBook;
}

function sizeOf({ pages, threads, cast }: Kept): number {
  const texts = [...pages, ...threads, ...threads.flatMap(({ updates }) => updates)];
  return texts.reduce((size, { text }) => size + 300 + (text?.length ?? 0), 1 + 600 * cast.size);
}

function isSameCast(one: KnownCast, other: KnownCast): boolean {
  const theirs = [...other];
  return one.size === other.size && [...one].every((each, index) => isSame(each, theirs[index]));
}

/** Folds lore and threads for each audience apart, and keeps the fold until an entry bears on it. */
export class LoreBooks {
  private readonly folds = new LRUCache<string, Kept>({
    maxSize: CACHED_SIZE,
    sizeCalculation: sizeOf,
  });

  constructor(private readonly database: Database) {}

  async open(campaign: OpenCampaign, reader: Reader, at = campaign.history.seq): Promise<LoreBook> {
    const { stream, history } = campaign;
    const visible = new VisibleRows(this.database, AUDIENCES[reader.audience]);
    const state = at === history.seq ? history.state : await history.stateSeenAt(at);
    const key = `${stream} ${reader.audience} ${at === history.seq ? 'now' : 'past'}`;
    const version = JSON.stringify([await this.lastChange(stream, at), state.revealed, state.session?.number]);
    const kept = this.folds.get(key);
    if (kept?.version === version && kept.at === at) return kept.book;
    const cast = await this.knownCast(stream, state, reader, visible);
    if (kept?.version === version && isSameCast(kept.cast, cast)) {
      kept.at = at;
      return kept.book;
    }
    const steps = kept?.version === version ? undefined : await stepsAt(this.database, visible, stream, at);
    const { pages, threads } = steps ? { pages: foldPages(steps), threads: foldThreads(steps) } : kept!;
    const book = await LoreBook.of({ pages, threads }, cast);
    this.folds.set(key, { version, at, pages, threads, cast, book });
    return book;
  }

  private lastChange(stream: string, at: number): Promise<unknown[]> {
    const query = new VisibleRows(this.database, AUDIENCES.gm)
      .of(stream, LoreRow)
      .select('r.seq', 'seq')
      .addSelect('p.id', 'projection')
      .andWhere('r.seq <= :at', { at });
    return this.database.select(query.orderBy('r.seq', 'DESC').limit(1));
  }

  private async knownCast(
    stream: string,
    state: CampaignState,
    reader: Reader,
    visible: VisibleRows,
  ): Promise<KnownCast> {
    const everyone = Object.values(state.characters);
    const cast = new Map(
      everyone.filter((each) => reader.seesSheet(each)).map(({ id, name, kind }) => [id, { name, kind }]),
    );
    if (cast.size === everyone.length) return cast;
    const npcs = await this.database.select<{ character: string; name: string }>(visible.npcsHeardOf(stream));
    for (const { character, name } of npcs)
      if (Object.hasOwn(state.characters, character) && !cast.has(character))
        cast.set(character, { name, kind: 'npc' });
    return cast;
  }
}
