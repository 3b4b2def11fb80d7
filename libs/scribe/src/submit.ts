import { checkMaySend, readCommandRequest, type Sender } from '#campaign';
import { canonical, type Entry, sha256 } from '#ledger';
import { Refusal } from '#ruleset';
import type { Draft, Entered, Retry } from './draft.js';
import { msg } from './locales/index.js';

/** One command as it arrives. */
export interface Submission {
  body: unknown;
  sender: Sender;
  idempotencyKey?: string;
  /** The seq that the sender believes to be the head. */
  ifMatch?: readonly number[];
}

/** The new entry, or for a retry the one that the first try made. */
export type Submitted = { transition: Entered } | { repeats: Entry };

/** `scope` is the sender, so that nobody can fetch another's answer by guessing a key. */
export function keyOf(scope: string, key: string): string {
  return sha256(canonical([scope, key]));
}

export function retryOf(scope: string, key: string, request: object): Retry {
  return { key: keyOf(scope, key), request: sha256(canonical(request)) };
}

export async function submit(draft: Draft, { body, sender, idempotencyKey, ifMatch }: Submission): Promise<Submitted> {
  checkMaySend(sender);
  const request = readCommandRequest(draft.history.definition, body);
  const retry = idempotencyKey === undefined ? undefined : retryOf(sender.id, idempotencyKey, request);
  const first = retry && (await draft.findByKeys([retry.key])).get(retry.key);
  if (first) {
    if (first.body.request === retry.request) return { repeats: first };
    throw new Refusal(
      'conflict',
      'key-reused',
      msg('This Idempotency-Key was used for another command, entry {seq}. Use a new key for a new command.', {
        seq: first.seq,
      }),
    );
  }
  const { seq } = draft.history;
  if (ifMatch && !ifMatch.includes(seq)) {
    throw new Refusal(
      'stale',
      'head-moved',
      msg(
        'The latest entry is {seq}, not {ifMatch}. Look at what has happened, and send the command again if it still holds.',
        { seq, ifMatch: ifMatch.join(', ') },
      ),
    );
  }
  return { transition: await draft.enter(request, sender, retry) };
}
