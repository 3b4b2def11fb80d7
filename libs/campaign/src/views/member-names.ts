import { type Locale, translate, type Words } from '#ruleset';
import { OWNER } from '../engine/command-request.js';
import { msg } from '../locales/index.js';

export const OWNER_NAME = 'GM';
export const ERASED_NAME: Words = msg('A former member');

/** Who an entry's actor is. Names live outside the chain, so one may have been erased. */
export function memberNames(
  members: readonly { id: string; name: string | null }[],
  language: Locale,
): (id: string) => string {
  const names = new Map(members.map(({ id, name }) => [id, name]));
  return (id) => (id === OWNER.id ? OWNER_NAME : (names.get(id) ?? translate(ERASED_NAME, language)));
}
