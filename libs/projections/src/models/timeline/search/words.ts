import { searchable } from '#i18n';
import { isObject, type Json } from '#ruleset';

export function addTexts(value: Json | undefined, texts: Set<string>): void {
  if (typeof value === 'string') texts.add(value);
  else if (Array.isArray(value)) for (const element of value) addTexts(element, texts);
  else if (isObject(value)) for (const key in value) addTexts(value[key], texts);
}

/** No query holds a line break, so none matches across two texts. */
export function wordsOf(texts: Iterable<string>): string {
  return Array.from(texts, searchable).join('\n');
}
