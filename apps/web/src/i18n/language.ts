import type { Language } from '#api';
import { stored, useStored } from '../stored.js';

const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === 'en' || tag === 'it');

export const language = stored<Language>('language', preferred ?? 'en');

export function useLanguage(): Language {
  return useStored(language);
}
