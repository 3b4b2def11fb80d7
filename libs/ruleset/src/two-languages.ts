// For a game that has no catalogue and writes its words as plain `{ en, it }`. Readers of other languages get its English.
// These are part of the plug-in interface, so they keep to these two languages however many `LOCALES` has.
import type { Words } from '#i18n';

export const LANGUAGES = ['en', 'it'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Words built the same way in both languages, as from labels and figures. */
export function inEach(say: (language: Language) => string): Words {
  return { en: say('en'), it: say('it') };
}

/** Labels written as `[English, Italian]`. */
export function labelsFrom(pairs: Record<string, [en: string, it: string]>): Record<string, Words> {
  return Object.fromEntries(Object.entries(pairs).map(([key, [en, it]]) => [key, { en, it }]));
}
