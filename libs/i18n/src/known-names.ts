import type { Locale } from './locales.js';
import { findNamed, nameKey } from './names.js';
import { remembered } from './remembered.js';
import { lazyWords, type Words } from './words.js';

/** Something that a game knows by name in several languages: a skill, a quality, a piece of gear. */
export interface KnownName {
  key: string;
  /** Each language's names for it, the usual one first. */
  spellings: Partial<Record<Locale, string[]>> & { en: string[] };
  /** The rules act on it, where the others are only offered and translated. */
  ruled: boolean;
}

/** The names that forms offer in some fields. A field is the end of a path without its indices: `skills.name`. */
export interface NameList {
  fields: string[];
  names: KnownName[];
}

/** By key, the English, Italian and Spanish names. `|` separates a language's alternatives. */
export type NameTable = Record<string, [en: string, it: string, es: string]>;

/** The form in which known names are compared: whatever their case, accents, spaces, hyphens or apostrophes. */
const looseKey = remembered((name: string): string => {
  // In other scripts a mark may make another letter altogether.
  const unaccented = nameKey(name)
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '');
  return unaccented.replace(/[ '’-]/g, '') || unaccented;
});

/**
 * Finds known names however they are written. They are in code and not in the catalogues, because stored entries were
 * decided by them: changing one that a rule looks up needs a new version of the game.
 */
export class KnownNames {
  private readonly byLooseKey = new Map<string, KnownName>();

  constructor(readonly all: readonly KnownName[]) {
    for (const known of all) {
      for (const name of [known.key, ...Object.values(known.spellings).flat()])
        if (!this.byLooseKey.has(looseKey(name))) this.byLooseKey.set(looseKey(name), known);
    }
  }

  get(name: string): KnownName | undefined {
    return this.byLooseKey.get(looseKey(name));
  }

  /** Equal for two names of one thing, be it known or the table's own. */
  keyOf(name: string): string {
    return this.get(name)?.key ?? looseKey(name);
  }

  /** The thing of that very name, or else of another name for the same. */
  find<T extends { name: string }>(things: readonly T[], name: string): T | undefined {
    const exact = findNamed(things, name);
    if (exact) return exact;
    const key = this.keyOf(name);
    return things.find((each) => this.keyOf(each.name) === key);
  }

  /** A name as its reader would say it. One that is unknown, or already in that language, stays as it was typed. */
  nameIn(name: string, locale: Locale): string {
    const spellings = this.get(name)?.spellings[locale];
    return !spellings || spellings.map(looseKey).includes(looseKey(name)) ? name : spellings[0]!;
  }

  readonly words = (name: string): Words => lazyWords((locale) => this.nameIn(name, locale));

  /** For a layout's `names`. */
  offeredIn(...fields: string[]): NameList {
    return { fields, names: [...this.all] };
  }
}

export function knownNames({ ruled = {}, others = {} }: { ruled?: NameTable; others?: NameTable }): KnownNames {
  const read = (table: NameTable, isRuled: boolean): KnownName[] =>
    Object.entries(table).map(([key, [en, it, es]]) => ({
      key,
      spellings: { en: en.split('|'), it: it.split('|'), es: es.split('|') },
      ruled: isRuled,
    }));
  return new KnownNames([...read(ruled, true), ...read(others, false)]);
}

const merged = new WeakMap<readonly NameList[], KnownNames>();
const NONE = new KnownNames([]);

/** All the names of a game, for wording a name whose field is not known. */
export function allNames(lists: readonly NameList[] | undefined): KnownNames {
  if (!lists) return NONE;
  if (!merged.has(lists)) merged.set(lists, new KnownNames(lists.flatMap(({ names }) => names)));
  return merged.get(lists)!;
}
