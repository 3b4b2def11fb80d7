import type { WebhookView } from '#api';
import { type Locale, translate, type Words } from '#ruleset';
import { msg } from '../locales/index.js';

/** A receiver's own words are never kept or shown, since they may quote the address. */
const REASONS = {
  'no-such-host': msg('The address’s host was not found. Check the address, and that this server is online.'),
  unreachable: msg('The address could not be reached.'),
  'no-answer': msg('The address did not answer in time.'),
  certificate: msg('The address has no valid HTTPS certificate.'),
  'private-address': msg(
    'The address is on this computer or a private network. The server’s owner can allow those with MASTRO_WEBHOOKS_ALLOW_PRIVATE=1.',
  ),
  'reserved-address': msg('The address is a link-local, metadata or reserved one. Nothing is ever sent to those.'),
  redirect: msg('The address redirects elsewhere, and redirects are not followed. Add the final address instead.'),
  'too-fast': msg('The service has asked for a pause.'),
  failing: msg('The service answered with an error.'),
  gone: msg('The address no longer exists. Make a new one, and add that instead.'),
  denied: msg('The service refuses this address: its token is wrong, or it may no longer post there.'),
  'no-such-chat': msg('The channel or chat was not found, or is archived or locked.'),
  'needs-thread': msg('This is a forum channel. Add the address again with ?thread_id= and the id of a post.'),
  rejected: msg('The service rejected a message.'),
  'too-long-failing': msg('Nothing could be delivered for three days.'),
  unreadable: msg('The next entries could not be read. The server’s log says why.'),
};

export type ProblemCode = keyof typeof REASONS;

export function reasonFor(code: ProblemCode): Words {
  return REASONS[code];
}

export function viewProblem(code: string | null, status: number | null, language: Locale): WebhookView['problem'] {
  if (code === null) return null;
  const reason = translate(REASONS[code as ProblemCode] ?? REASONS.failing, language);
  return { code, detail: status ? `${reason} (HTTP ${status})` : reason };
}

/** Why a request got no answer. Unlike Node's own errors, it says nothing of the address. */
export class Undelivered extends Error {
  constructor(readonly code: ProblemCode) {
    super(code);
  }
}
