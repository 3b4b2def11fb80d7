import { isObject, type Json } from '#ruleset';

/** The form in which text is searched: whatever its case, accents, spacing or kind of apostrophe. */
export function searchable(text: string): string {
  const spaced = text.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' ');
  if (!/[^ -_a-~]/.test(spaced)) return spaced.toLowerCase();
  return spaced
    .replace(/[‘’‚‛ʼʻ`´′]/g, "'")
    .replace(/[“”„]/g, '"')
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replaceAll('ς', 'σ');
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
