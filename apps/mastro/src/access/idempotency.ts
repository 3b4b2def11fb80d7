import { randomBytes } from 'node:crypto';
import { canonical, sha256 } from '#ledger';
import { Refusal } from '#ruleset';
import { msg } from '../locales/index.js';
import type { Caller } from './caller.js';

/** A request to make a member, a report link or a webhook. */
export interface Creation<Body> {
  caller: Caller;
  campaign: string;
  body: Body;
  idempotencyKey?: string;
}

const ID_BYTES = 8;

/**
 * The new row's id. With a key it is derived from the key, so a retry meets the row that the first try made, on any
 * server and after a restore too. `requestHash` tells a retry from another request under the same key.
 */
export function identityOf(
  kind: 'member' | 'link' | 'webhook',
  { caller, campaign, body, idempotencyKey: key }: Creation<object>,
): { id: string; requestHash: string | null } {
  if (key === undefined) return { id: randomBytes(ID_BYTES).toString('hex'), requestHash: null };
  return {
    id: sha256(canonical([kind, campaign, caller.id, key])).slice(0, 2 * ID_BYTES),
    requestHash: sha256(canonical([key, body])),
  };
}

export function keyReused(): Refusal {
  return new Refusal(
    'conflict',
    'key-reused',
    msg(
      'This Idempotency-Key was used for another request, or for a member who has since been removed. Use a new key.',
    ),
  );
}
