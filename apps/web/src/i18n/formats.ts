import { LOCALE_DETAILS, perLocale } from '#i18n';
import { useLanguage } from './language.js';

export interface Formats {
  number(this: void, value: number): string;
  percent(this: void, share: number): string;
  date(this: void, iso: string): string;
  time(this: void, iso: string): string;
  dateTime(this: void, iso: string): string;
  list(this: void, things: readonly string[]): string;
}

function formatsOf(locale: string): Formats {
  const dates = (options: Intl.DateTimeFormatOptions): ((iso: string) => string) => {
    const format = new Intl.DateTimeFormat(locale, options);
    return (iso) => format.format(new Date(iso));
  };
  const list = new Intl.ListFormat(locale);
  return {
    number: new Intl.NumberFormat(locale, { maximumFractionDigits: 2 }).format,
    percent: new Intl.NumberFormat(locale, { style: 'percent' }).format,
    date: dates({ dateStyle: 'long' }),
    time: dates({ timeStyle: 'short' }),
    dateTime: dates({ dateStyle: 'medium', timeStyle: 'short' }),
    list: (things) => list.format(things),
  };
}

const FORMATS = perLocale((locale) => formatsOf(LOCALE_DETAILS[locale].tag));

export function useFormats(): Formats {
  return FORMATS[useLanguage()];
}
