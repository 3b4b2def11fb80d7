import type { LoreRef, ThreadView } from '#api';
import type { LoreKind } from '#campaign';
import { NameFinder, searchable } from '#i18n';
import { pacedMap } from '#ledger';
import type { Kind } from '#ruleset';
import { blankPage, type FoldedPage } from './fold-pages.js';
import type { FoldedThread } from './fold-threads.js';

export interface Folded {
  pages: readonly FoldedPage[];
  threads: readonly FoldedThread[];
}

/** The characters that a reader knows of, by the names that they know. */
export type KnownCast = ReadonlyMap<string, { name: string; kind: Kind }>;

export interface LorePage {
  id: string;
  kind: LoreKind;
  name: string;
  aliases: string[];
  /** All that it is mentioned by: its name, the one that the table knows, its aliases and its characters' names. */
  names: string[];
  searchableNames: string;
  text: string | null;
  secretText: string | null;
  characters: string[];
  isPlayerCharacter: boolean;
  /** False for a character of whom no lore has been written. */
  isWritten: boolean;
  dismissed: readonly number[];
}

export const refTo = ({ id, kind, name }: LorePage): LoreRef => ({ id, kind, name });

function pageFrom(folded: FoldedPage, cast: KnownCast, isWritten: boolean): LorePage | undefined {
  const { id, kind = 'person', character, absorbed, text, secretText, dismissed } = folded;
  const own = character ?? (kind === 'person' || !folded.name ? id : '');
  const characters = [...new Set([own, ...absorbed])].filter((each) => cast.has(each));
  const sheetNames = characters.map((each) => cast.get(each)!.name);
  const name = folded.name ?? sheetNames[0] ?? (absorbed.length > 0 ? [...folded.aliases.keys()][0] : undefined);
  if (name === undefined) return undefined;
  const aliases = [...folded.aliases.keys()].filter((alias) => alias !== name);
  const names = [...new Set([name, folded.publicName ?? name, ...aliases, ...sheetNames])];
  return {
    id,
    kind,
    name,
    aliases,
    names,
    searchableNames: searchable(names.join(' | ')),
    text: text || null,
    secretText: secretText || null,
    characters,
    isPlayerCharacter: characters.some((each) => cast.get(each)!.kind === 'pc'),
    isWritten,
    dismissed,
  };
}

interface Searched {
  allNames: string;
  texts: [page: LorePage, text: string][];
}

async function searchedIn(pages: readonly LorePage[]): Promise<Searched> {
  const withText = pages.filter(({ text, secretText }) => text ?? secretText);
  return {
    allNames: pages.map(({ searchableNames }) => searchableNames).join('\n'),
    texts: await pacedMap(withText, (page) => [page, searchable([page.text, page.secretText].join(' | '))]),
  };
}

/** The pages and threads that one reader knows at one moment. */
export class LoreBook {
  /** Every character has one. */
  readonly pages: LorePage[] = [];
  private readonly byId = new Map<string, LorePage>();
  private finder?: NameFinder<LorePage>;
  /** In the form that is searched, once someone has. */
  private searched?: Promise<Searched>;
  private readonly threadWords = new Map<string, string>();

  private constructor(private readonly folded: Folded) {}

  static async of(folded: Folded, cast: KnownCast): Promise<LoreBook> {
    const [book, standsFor] = [new LoreBook(folded), new Map<string, LorePage>()];
    await pacedMap(folded.pages, (each) => {
      const page = pageFrom(each, cast, true);
      if (!page) return;
      book.add(page);
      for (const id of [...each.absorbed, ...page.characters]) standsFor.set(id, page);
    });
    for (const [id, page] of standsFor) if (!book.byId.has(id)) book.byId.set(id, page);
    const unwritten = [...cast.keys()].filter((id) => !book.byId.has(id));
    await pacedMap(unwritten, (id) => book.add(pageFrom(blankPage(id), cast, false)!));
    return book;
  }

  /** By its own id, a character's, or that of a page that was merged into it. */
  page(id: string): LorePage | undefined {
    return this.byId.get(id);
  }

  /** The pages that some texts of an entry mention, in order. `seqs` are the entry's own and its place. */
  mentionedIn(text: string, ...seqs: number[]): LorePage[] {
    const finder = (this.finder ??= finderAmong(this.pages));
    const pages = new Set(finder.all(text).flatMap(({ bearers }) => bearers));
    return [...pages].filter(({ dismissed }) => !seqs.some((seq) => dismissed.includes(seq)));
  }

  /** The pages whose names pass a test of `searchable` text, and those whose texts do. What passes must pass inside more text too. */
  async search(holds: (text: string) => boolean): Promise<{ byName: LorePage[]; byText: LorePage[] }> {
    const { pages } = this;
    const { allNames, texts } = await (this.searched ??= searchedIn(pages));
    return {
      byName: holds(allNames) ? pages.filter(({ searchableNames }) => holds(searchableNames)) : [],
      byText: texts.filter(([, text]) => holds(text)).map(([page]) => page),
    };
  }

  /** In the order of their opening, or the longest untouched first. */
  threads(order: 'opened' | 'untouched' = 'opened'): ThreadView[] {
    const { threads } = this.folded;
    const sorted = order === 'opened' ? threads : threads.toSorted((a, b) => a.touchedPlace - b.touchedPlace);
    return sorted.map(({ about, touchedPlace: _, ...thread }) => ({
      ...thread,
      about: [...new Set(about.flatMap((id) => this.page(id) ?? []))].map(refTo),
    }));
  }

  /** All that is written of a thread, in the form that is searched. */
  wordsOf({ id, title, text, outcome, updates }: ThreadView): string {
    if (!this.threadWords.has(id))
      this.threadWords.set(id, searchable([title, text, outcome, ...updates.map((each) => each.text)].join(' | ')));
    return this.threadWords.get(id)!;
  }

  /** Those that are about a page, or name it in their title or text. */
  threadsOf(page: LorePage, threads = this.threads()): ThreadView[] {
    const [finder, names] = [finderOf(page), page.names.map((name) => searchable(name).trim())];
    // Reading a text word by word is slow, so only those that contain a name are read.
    const namesIt = (thread: ThreadView): boolean =>
      names.some((name) => this.wordsOf(thread).includes(name)) &&
      [thread.title, thread.text ?? ''].some((each) => finder.all(each).length > 0);
    return threads.filter(
      (thread) =>
        thread.about.some(({ id }) => id === page.id) ||
        (!page.dismissed.includes(thread.opened.seq) && namesIt(thread)),
    );
  }

  private add(page: LorePage): void {
    this.pages.push(page);
    this.byId.set(page.id, page);
  }
}

function finderAmong(pages: readonly LorePage[]): NameFinder<LorePage> {
  const finder = new NameFinder<LorePage>();
  for (const page of pages) for (const name of page.names) finder.add(name, page);
  return finder;
}

export function finderOf(page: LorePage): NameFinder<LorePage> {
  return finderAmong([page]);
}
