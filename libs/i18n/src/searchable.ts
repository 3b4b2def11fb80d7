// How text is searched, on the server that finds entries and in the browser that marks the matches.

import { remembered } from './remembered.js';

const NOT_PLAIN = /[^ -_a-~]/gu;
/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  æ: 'ae',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ł: 'l',
  ŋ: 'n',
  ø: 'o',
  œ: 'oe',
  þ: 'th',
  ŧ: 't',
};

const fold = remembered((letter: string): string => {
  const plain = letter
    .replace(/[\s\p{Cc}]/u, ' ')
    .replace(/[‘’‚‛ʼʻ`´′]/, "'")
    .replace(/[“”„«»]/, '"')
    .replace(/[‐‑‒–—−]/, '-')
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/[\p{M}\u00ad\u200b]/gu, '');
  return PLAIN_LETTERS[plain] ?? plain;
});

/** The form in which text is searched: whatever its case, accents, spacing or kind of apostrophe. */
export function searchable(text: string): string {
  const plain = text.toLowerCase().replace(NOT_PLAIN, fold);
  return plain.includes('  ') ? plain.replace(/ +/g, ' ') : plain;
}

/** What a search asks for, as `searchable` texts: each "phrase in quotes", and each of the other words. */
export function soughtIn(query: string): string[] {
  // A quote that is not closed yet is dropped, and one inside a word, as in 6", is part of it.
  const found = searchable(query).matchAll(/"([^"]+)"|"?([^ ]+)/g);
  return [...new Set(Array.from(found, ([, phrase, word]) => (phrase ?? word!).trim()))].filter(Boolean);
}
