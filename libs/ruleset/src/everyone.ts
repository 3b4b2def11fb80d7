import { current, isDraft } from 'mutative';
import type { Character } from './state.js';

/**
 * For an `evolve` that goes through the whole cast: those who pass `test`, ready to be changed. Merely reading a
 * character of a draft is slow, so the test reads the plain data, and must not change it.
 */
export function everyoneWho<C extends Character>(
  { characters }: { characters: Record<string, C> },
  test: (character: C) => boolean,
): C[] {
  const plain = isDraft(characters) ? current(characters) : characters;
  return Object.keys(plain)
    .filter((id) => test(plain[id]!))
    .map((id) => characters[id]!);
}
