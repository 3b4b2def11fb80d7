import { loreAdded, type LoreChange, loreChanged, type LoreKind, loreMerged, mentionDismissed } from '#campaign';
import type { Step } from './steps.js';

/** What the entries say of one page. Without a name, it is the page of the character with its id. */
export interface FoldedPage {
  id: string;
  kind?: LoreKind;
  name?: string;
  /** The latest name that is no secret. The table's notes go on using it after a secret renaming. */
  publicName?: string;
  /** Each with the `secretUntil` of the entry that gave it. */
  aliases: Map<string, number>;
  text?: string;
  /** The latest text that is still secret. */
  secretText?: string;
  character?: string;
  /** The ids of the pages and characters that were merged into it. */
  absorbed: string[];
  /** The entries that do not mention it after all. */
  dismissed: number[];
}

export const blankPage = (id: string): FoldedPage => ({ id, aliases: new Map(), absorbed: [], dismissed: [] });

function addAlias({ aliases }: FoldedPage, alias: string, secretUntil: number): void {
  aliases.set(alias, Math.min(secretUntil, aliases.get(alias) ?? Infinity));
}

function change(page: FoldedPage, { lore, kind, name, aliases, text, character }: LoreChange, step: Step): void {
  const { secretUntil, place } = step;
  if (text !== undefined) page.text = text;
  if (text !== undefined && secretUntil === Infinity) page.secretText = text;
  if (lore !== page.id) {
    // The table may still know the absorbed page by itself, and its names are only some of this one's.
    for (const alias of [...(name ? [name] : []), ...(aliases ?? [])]) addAlias(page, alias, secretUntil);
    if (character) page.absorbed.push(character);
    return;
  }
  // A public list of aliases cannot repeat the secret ones, so it leaves them alone.
  for (const [alias, until] of aliases ? page.aliases : [])
    if (!aliases!.includes(alias) && (secretUntil > 0 || until < place)) page.aliases.delete(alias);
  for (const alias of aliases ?? []) addAlias(page, alias, secretUntil);
  if (step.event.type === loreAdded.type && page.name && page.name !== name) addAlias(page, page.name, Infinity);
  page.kind = kind ?? page.kind;
  page.name = name ?? page.name;
  if (name && secretUntil !== Infinity) page.publicName = name;
  page.character = character ?? page.character;
}

const together = (...texts: (string | undefined)[]): string | undefined =>
  texts.filter(Boolean).join('\n\n') || undefined;

function absorb(page: FoldedPage, other: FoldedPage, { secretUntil }: Step): void {
  for (const name of [other.name, other.publicName]) if (name) addAlias(page, name, secretUntil);
  for (const [alias, until] of other.aliases) addAlias(page, alias, Math.max(until, secretUntil));
  page.text = together(page.text, other.text);
  page.secretText = together(page.secretText, secretUntil === Infinity ? other.text : other.secretText);
  page.absorbed.push(other.id, ...other.absorbed, ...(other.character ? [other.character] : []));
  page.dismissed.push(...other.dismissed);
}

export function foldPages(steps: readonly Step[]): FoldedPage[] {
  const pages = new Map<string, FoldedPage>();
  const pageOf = (id: string): FoldedPage => pages.get(id) ?? pages.set(id, blankPage(id)).get(id)!;
  for (const step of steps) {
    const events = [step.event];
    for (const data of [...loreAdded.in(events), ...loreChanged.in(events)]) {
      const isKnown = step.event.type === loreAdded.type || pages.get(data.lore)?.name !== undefined;
      // A character's name is on their sheet, and a page whose adding was voided does not come back by a change.
      const aliases = data.name ? [...(data.aliases ?? pageOf(data.lore).aliases.keys()), data.name] : data.aliases;
      change(pageOf(data.lore), isKnown ? data : { ...data, name: undefined, aliases }, step);
    }
    for (const { lore, entry } of mentionDismissed.in(events)) pageOf(lore).dismissed.push(entry);
    for (const { lore, into } of loreMerged.in(events)) {
      const [other, page] = [pageOf(lore), pageOf(into)];
      if (other === page) continue;
      absorb(page, other, step);
      for (const id of [other.id, ...other.absorbed]) if (pages.get(id) === other) pages.set(id, page);
    }
  }
  return [...new Set(pages.values())];
}
