import type { Body } from '#ledger';
import { type Locale, translate, type Words } from '#ruleset';
import { OWNER } from '../engine/command-request.js';
import { msg } from '../locales/index.js';

export const OWNER_NAME = 'GM';
export const ERASED_NAME: Words = msg('A former member');

/** In reports, imported dice are their speaker's and not the importer's. A speaker's id is this and then the name. */
export const SPEAKER = 'speaker:';

/** Who spoke the message whose dice an entry holds, if they are imported. */
export function speakerOf({ rolls, command }: Body): string | undefined {
  return rolls[0]?.source === 'imported' ? ((command.data.speaker as string | undefined) ?? '?') : undefined;
}

/** The id under which an entry's dice are counted. */
export function rollerOf(body: Body): string {
  const speaker = speakerOf(body);
  return speaker === undefined ? body.actor.id : SPEAKER + speaker;
}

/** Who an entry's actor is. Names live outside the chain, so one may have been erased. */
export function memberNames(
  members: readonly { id: string; name: string | null }[],
  language: Locale,
): (id: string) => string {
  const names = new Map(members.map(({ id, name }) => [id, name]));
  return (id) => {
    if (id.startsWith(SPEAKER)) return id.slice(SPEAKER.length);
    return id === OWNER.id ? OWNER_NAME : (names.get(id) ?? translate(ERASED_NAME, language));
  };
}
