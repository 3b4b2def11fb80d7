import type { Language, Words } from '#ruleset';
import { OWNER } from '../engine/command-request.js';

export const OWNER_NAME = 'GM';
export const ERASED_NAME: Words = { en: 'A former member', it: 'Un ex partecipante' };

/** Who an entry's actor is. Names live outside the chain, so one may have been erased. */
export function memberNames(
  members: readonly { id: string; name: string | null }[],
  language: Language,
): (id: string) => string {
  const names = new Map(members.map(({ id, name }) => [id, name]));
  return (id) => (id === OWNER.id ? OWNER_NAME : (names.get(id) ?? ERASED_NAME[language]));
}
