// Finds names in users' text, on the server that lists mentions and in the browser that links them.

/** Scripts that put no spaces between words, in which each letter has to count as one. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = String.raw`(?:(?![${UNSPACED}ʼʻ])[\p{L}\p{N}\p{M}])+`;
const WORDS = new RegExp(WORD, 'gu');
const TOKENS = new RegExp(String.raw`${WORD}|\S`, 'gu');

export const wholeWordsIn = (text: string): string[] => text.match(WORDS) ?? [];

interface Token {
  key: string;
  start: number;
  end: number;
}

/** Accents count, unlike in a search: Sara is not "sarà". */
function keyOf(token: string): string {
  if (!/[^ -_a-~]/.test(token.toLowerCase())) return token.toLowerCase();
  return token
    .replace(/[‘’‚‛ʼʻ`´′]/, "'")
    .replace(/[‐‑]/, '-')
    .toUpperCase()
    .toLowerCase()
    .replace('i\u0307', 'i')
    .normalize('NFC');
}

function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(TOKENS), ({ 0: token, index }) => ({
    key: keyOf(token),
    start: index,
    end: index + token.length,
  }));
}

/** A step along the names that begin alike. */
interface Branch<T> {
  next?: Map<string, Branch<T>>;
  bearers?: T[];
}

export interface FoundName<T> {
  start: number;
  end: number;
  /** Everything that has this name. */
  bearers: readonly T[];
}

const stepTo = (tokens: readonly Token[], index: number, isFirst: boolean): string =>
  isFirst || tokens[index]!.start === tokens[index - 1]!.end ? tokens[index]!.key : ` ${tokens[index]!.key}`;

/** Finds names as whole words, in any case. Its cost does not grow with the number of names. */
export class NameFinder<T> {
  private readonly root: Branch<T> = {};

  add(name: string, bearer: T): this {
    const tokens = tokensOf(name);
    let branch = this.root;
    for (let index = 0; index < tokens.length; index++) {
      const [next, step] = [(branch.next ??= new Map<string, Branch<T>>()), stepTo(tokens, index, index === 0)];
      if (!next.has(step)) next.set(step, {});
      branch = next.get(step)!;
    }
    if (!branch.bearers?.includes(bearer)) (branch.bearers ??= []).push(bearer);
    return this;
  }

  /** Every name in the text, those inside a longer one too; the longest first where several start together. */
  all(text: string): FoundName<T>[] {
    const tokens = tokensOf(text);
    return tokens.flatMap(({ start }, first) => {
      const found: FoundName<T>[] = [];
      let branch: Branch<T> | undefined = this.root;
      for (let index = first; branch && index < tokens.length; index++) {
        branch = branch.next?.get(stepTo(tokens, index, index === first));
        if (branch?.bearers) found.unshift({ start, end: tokens[index]!.end, bearers: branch.bearers });
      }
      return found;
    });
  }

  /** The names to link, which do not overlap. `counts` leaves out some bearers. */
  links(text: string, counts: (bearer: T) => boolean = () => true): FoundName<T>[] {
    const links: FoundName<T>[] = [];
    for (const found of this.all(text)) {
      const bearers = found.bearers.filter(counts);
      if (bearers.length > 0 && found.start >= (links.at(-1)?.end ?? 0)) links.push({ ...found, bearers });
    }
    return links;
  }
}
