import { LRUCache } from 'lru-cache';
import { isObject, type Json } from '#ruleset';

const NOT_PLAIN = /[^ -_a-~]/gu;
const folded = new LRUCache<string, string>({ max: 10_000, memoMethod: fold });

function fold(letter: string): string {
  return letter
    .replace(/[\s\p{Cc}]/u, ' ')
    .replace(/[‘’‚‛ʼʻ`´′]/, "'")
    .replace(/[“”„]/, '"')
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/\p{M}/gu, '');
}

/** The form in which text is searched: whatever its case, accents, spacing or kind of apostrophe. */
export function searchable(text: string): string {
  const plain = text.toLowerCase().replace(NOT_PLAIN, (letter) => folded.memo(letter));
  return plain.includes('  ') ? plain.replace(/ +/g, ' ') : plain;
}

export function addTexts(value: Json | undefined, texts: Set<string>): void {
  if (typeof value === 'string') texts.add(value);
  else if (Array.isArray(value)) for (const element of value) addTexts(element, texts);
  else if (isObject(value)) for (const key in value) addTexts(value[key], texts);
}

/** No query holds a line break, so none matches across two texts. */
export function wordsOf(texts: Iterable<string>): string {
  return Array.from(texts, searchable).join('\n');
}
