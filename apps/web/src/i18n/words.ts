import type { Language } from '#api';
import { useLanguage } from './language.js';

type Pair = readonly [en: string, it: string];
type Phrase = Pair | ((...values: never[]) => Pair);

export type Spoken<T> = {
  [K in keyof T]: T[K] extends (...values: infer V) => Pair ? (...values: V) => string : string;
};

/**
 * A feature's words, kept beside its code. Each is a pair, so neither language can be forgotten:
 * `defineWords({ save: ['Save', 'Salva'], round: (n: number) => [`Round ${n}`, `Turno ${n}`] })`.
 */
export function defineWords<T extends Record<string, Phrase>>(phrases: T): Record<Language, Spoken<T>> {
  const spoken = (index: 0 | 1): Spoken<T> =>
    Object.fromEntries(
      Object.entries(phrases).map(([key, phrase]) => [
        key,
        typeof phrase === 'function' ? (...values: never[]) => phrase(...values)[index] : phrase[index],
      ]),
    ) as Spoken<T>;
  return { en: spoken(0), it: spoken(1) };
}

/** The reader's half of `defineWords`, or of any `Words` from the server. */
export function useWords<T>(words: Record<Language, T>): T {
  return words[useLanguage()];
}
