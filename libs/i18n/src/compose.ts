import { LOCALE_DETAILS, perLocale } from './locales.js';
import { lazyWords, translate, type Words } from './words.js';

const LISTS = perLocale((locale) => new Intl.ListFormat(LOCALE_DETAILS[locale].tag));

/** "Ada, Bruno and Carla". */
export function listed(things: readonly (Words | string)[]): Words {
  const kept = [...things];
  return lazyWords((locale) => LISTS[locale].format(kept.map((each) => translate(each, locale))));
}

/** Sentences one after another, or items with `separator` between them. Those that are absent are skipped. */
export function joined(parts: readonly (Words | string | false | undefined)[], separator = ' '): Words {
  const kept = parts.filter((part): part is Words | string => Boolean(part));
  return lazyWords((locale) => kept.map((part) => translate(part, locale)).join(separator));
}

/** A label as it stands inside a sentence. */
export function lowerCase(words: Words): Words {
  return lazyWords((locale) => translate(words, locale).toLowerCase());
}
