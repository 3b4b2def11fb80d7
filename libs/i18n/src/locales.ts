/** The languages on offer: each one's name for itself, and the tag by which `Intl` writes its lists, dates and numbers. */
export const LOCALE_DETAILS = {
  en: { name: 'English', tag: 'en-GB' },
  it: { name: 'Italiano', tag: 'it' },
  es: { name: 'Español', tag: 'es' },
} as const;

export type Locale = keyof typeof LOCALE_DETAILS;

export const LOCALES = Object.keys(LOCALE_DETAILS) as Locale[];

export function perLocale<T>(make: (locale: Locale) => T): Record<Locale, T> {
  return Object.fromEntries(LOCALES.map((locale) => [locale, make(locale)])) as Record<Locale, T>;
}
