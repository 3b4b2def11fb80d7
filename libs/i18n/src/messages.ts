import { type Formatters, IntlMessageFormat } from 'intl-messageformat';
import { LOCALE_DETAILS, type Locale, perLocale } from './locales.js';
import { remembered } from './remembered.js';
import { lazyWords, translate, type Words } from './words.js';

/** A message's parameters. `Words` among them are put in the reader's language. */
export type Values = Readonly<Record<string, Words | string | number | boolean | null | undefined>>;

export interface Msg {
  /** An English message in ICU's syntax, written as a literal so that `npm run messages` finds it. */
  (english: string, values?: Values): Words;
  /** The same, for English that is translated in more than one way: `msg.as('verb', 'Attack')`. */
  as(this: void, context: string, english: string, values?: Values): Words;
}

/** One language's translations, as compiled from its .po file. */
export type Translations = readonly (readonly [english: string, translation: string, context?: string])[];

/** Makes each `Intl` object once: making one takes far longer than using it. */
function once<O, T>(make: (locale?: string | string[], options?: O) => T): typeof make {
  const made = new Map<string, T>();
  return (locale, options) => {
    const key = `${String(locale)} ${JSON.stringify(options)}`;
    if (!made.has(key)) made.set(key, make(locale, options));
    return made.get(key)!;
  };
}

// A command words a dozen plurals, and `Intl` takes microseconds over each.
const formatters: Formatters = {
  getNumberFormat: once((locale, options) => {
    // A plural's `#` is written like any other parameter: 1200, not 1,200.
    const numbers = new Intl.NumberFormat(locale, { useGrouping: false, ...(options as object) });
    return { format: remembered((number: number) => numbers.format(number)) } as Intl.NumberFormat;
  }),
  getDateTimeFormat: (locale, options) => new Intl.DateTimeFormat(locale, options),
  getPluralRules: once((locale, options) => {
    const rules = new Intl.PluralRules(locale, options);
    return { select: remembered((number: number) => rules.select(number)) };
  }) as Formatters['getPluralRules'],
};

/** A message with its translations, each parsed when it is first read. */
class Message {
  readonly #formats: Partial<Record<Locale, IntlMessageFormat>> = {};
  #fixed?: Words;

  constructor(readonly texts: Partial<Record<Locale, string>> & { en: string }) {}

  with(values?: Values): Words {
    if (values) return lazyWords((locale) => this.#format(locale, values));
    // Labels are many and made at start-up, so those with nothing for ICU to read skip its parser.
    return (this.#fixed ??= perLocale((locale) => {
      const text = this.texts[locale] ?? this.texts.en;
      return /['{]/.test(text) ? this.#format(locale, {}) : text;
    }));
  }

  #format(wanted: Locale, values: Values): string {
    const locale = this.texts[wanted] ? wanted : 'en';
    const format = (this.#formats[locale] ??= new IntlMessageFormat(
      this.texts[locale]!,
      LOCALE_DETAILS[locale].tag,
      undefined,
      { formatters, ignoreTag: true },
    ));
    const plain: Record<string, string | number> = {};
    for (const name in values) {
      const value = values[name]!;
      plain[name] =
        typeof value === 'object' && value ? translate(value, wanted) : typeof value === 'number' ? value : `${value}`;
    }
    return format.format(plain) as string;
  }
}

/** The `msg` of one catalogue. A message that a language lacks is given in English. */
export function messagesOf(catalogue: Partial<Record<Locale, Translations>>): Msg {
  const byContext = new Map<string, Map<string, Message>>();

  function find(context: string, english: string): Message {
    let messages = byContext.get(context);
    if (!messages) byContext.set(context, (messages = new Map<string, Message>()));
    let message = messages.get(english);
    if (!message) messages.set(english, (message = new Message({ en: english })));
    return message;
  }

  for (const [locale, translations] of Object.entries(catalogue)) {
    for (const [english, text, context = ''] of translations) find(context, english).texts[locale as Locale] = text;
  }
  const as: Msg['as'] = (context, english, values) => find(context, english).with(values);
  return Object.assign((english: string, values?: Values) => as('', english, values), { as });
}
