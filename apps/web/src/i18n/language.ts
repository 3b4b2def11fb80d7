import { type Locale, LOCALES } from '#i18n';
import { stored, useStored } from '../stored.js';

const preferred = navigator.languages.flatMap((tag) => LOCALES.filter((locale) => locale === tag.split('-')[0]))[0];

export const language = stored<Locale>('language', preferred ?? 'en');

export function useLanguage(): Locale {
  return useStored(language);
}
