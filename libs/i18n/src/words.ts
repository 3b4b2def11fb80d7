import { type Locale, LOCALES, perLocale } from './locales.js';

/**
 * One thing said in several languages. Read it with `translate`: a game may give plain `{ en, it }` objects, which
 * lack the other languages.
 */
export interface Words extends Partial<Record<Locale, string>> {
  en: string;
  it: string;
}

/** The text in the reader's language, or else in English. A string, such as a name, is the same in every language. */
export function translate(words: Words | string, locale: Locale): string {
  return typeof words === 'string' ? words : (words[locale] ?? words.en);
}

class LazyWords {
  readonly #write: (locale: Locale) => string;
  #written?: Partial<Record<Locale, string>>;

  constructor(write: (locale: Locale) => string) {
    this.#write = write;
  }

  // The getters are on the prototype, because defining them on each object would cost more than most sentences do.
  static {
    for (const locale of LOCALES) {
      Object.defineProperty(this.prototype, locale, {
        get(this: LazyWords): string {
          return ((this.#written ??= {})[locale] ??= this.#write(locale));
        },
      });
    }
  }

  toJSON(): Words {
    return perLocale(this.#write);
  }
}

/**
 * Words that are written in a language only when somebody reads them in it, so `write` must use nothing that changes
 * later. They survive `JSON.stringify`, but not a spread or `postMessage`.
 */
export function lazyWords(write: (locale: Locale) => string): Words {
  return new LazyWords(write) as unknown as Words;
}

/** Text that no language changes, where `Words` are expected. */
export function verbatim(text: string): Words {
  return lazyWords(() => text);
}
