import { OWNER, OWNER_NAME, Reader, type Sender } from '#campaign';
import type { CampaignHead } from '#ledger';
import type { Locale } from '#ruleset';

/** Whoever is asking, over HTTP or at the command line. */
export interface Caller extends Sender {
  name: string;
  /** A member's one campaign. The owner has none, and is a GM of all. */
  stream?: string;
  tokenHash?: string;
  reader: Reader;
  /** Their campaign as the guard found it during this request, until a handler has used it. */
  found?: CampaignHead;
}

export function ownerIn(language: Locale): Caller {
  return { id: OWNER.id, role: OWNER.role, name: OWNER_NAME, reader: Reader.gm(language) };
}

export function isOwner({ stream }: Caller): boolean {
  return stream === undefined;
}
