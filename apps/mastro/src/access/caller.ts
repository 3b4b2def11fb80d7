import { OWNER, OWNER_NAME, Reader, type Sender } from '#campaign';
import type { Locale } from '#ruleset';

/** Whoever is asking, over HTTP or at the command line. */
export interface Caller extends Sender {
  name: string;
  /** A member's one campaign. The owner has none, and is a GM of all. */
  stream?: string;
  tokenHash?: string;
  reader: Reader;
}

export function ownerIn(language: Locale): Caller {
  return { id: OWNER.id, role: OWNER.role, name: OWNER_NAME, reader: Reader.gm(language) };
}

export function isOwner({ stream }: Caller): boolean {
  return stream === undefined;
}
