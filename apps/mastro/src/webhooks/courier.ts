import { randomBytes } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import type { WebhookPatch, WebhookRow } from '#store-sql';
import { VERSION } from '../install.js';
import type { AddressGuard } from './address.js';
import type { Message } from './message.js';
import { type Answer, type Outgoing, post } from './post.js';
import { type ProblemCode, Undelivered } from './problems.js';
import { serviceOf } from './services.js';

/** How one attempt went. */
export interface Outcome {
  problem?: ProblemCode;
  status?: number;
  /** Whether trying again is of no use. */
  isDead?: boolean;
  /** The pause that the receiver wants. */
  quietForMs?: number;
  /** The address has changed to this. */
  url?: string;
}

type Target = Pick<WebhookRow, 'kind' | 'url' | 'secret'>;

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15 * 60_000;
/** About three days of them. They are counted, not timed, since a laptop that is closed all week has tried nothing. */
const MOST_FAILURES = 300;
const LONGEST_PAUSE_MS = 24 * 3_600_000;

export function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

/** `Retry-After` is a number of seconds or a date. */
function retryAfterMs({ headers: { 'retry-after': after = '' } }: Answer): number {
  return (Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1000) || 0;
}

export function outcomeOf(target: Omit<Target, 'secret'>, answer: Answer): Outcome {
  const [service, { status }] = [serviceOf(target), answer];
  const pause = Math.max(0, retryAfterMs(answer), service.pauseMs?.(answer, new URL(target.url)) ?? 0);
  const quietForMs = Math.ceil(Math.min(pause, LONGEST_PAUSE_MS));
  if (status >= 200 && status < 300) return { quietForMs };
  const dead = status < 500 ? service.dead(answer) : undefined;
  if (dead) return { problem: dead, status, isDead: true, quietForMs };
  return { problem: status === 429 ? 'too-fast' : status < 400 ? 'redirect' : 'failing', status, quietForMs };
}

/** What to record of an attempt. The pause before the next one doubles with each failure in a row. */
export function recordOf(outcome: Outcome, failedBefore: number): WebhookPatch {
  const { problem, status = null, isDead, url } = outcome;
  const asked = { url, status, quietForMs: outcome.quietForMs || undefined };
  if (!problem) return { ...asked, problem: null, failures: 0, retryInMs: 0, deliveredAt: new Date().toISOString() };
  if (isDead) return { ...asked, problem, active: 0 };
  const failures = failedBefore + 1;
  if (failures >= MOST_FAILURES) return { ...asked, problem: 'too-long-failing', active: 0 };
  const backOff = Math.min(FIRST_RETRY_MS * 2 ** failedBefore, LONGEST_RETRY_MS);
  // The jitter keeps webhooks that failed together from all coming back together.
  return { ...asked, problem, failures, retryInMs: Math.round(backOff * (0.9 + Math.random() / 5)) };
}

/** Every kind is signed, so that a receiver of one's own can check a chat's format too. */
function signed(target: Target, { id, text }: Message): Outgoing {
  const [service, now] = [serviceOf(target), new Date()];
  const { url, body } = service.request(new URL(target.url), text);
  const headers = {
    'content-type': 'application/json',
    'user-agent': service.userAgent ?? `libro-mastro/${VERSION}`,
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(target.secret).sign(id, now, body),
  };
  return { url, headers, body };
}

/** Makes one attempt to deliver one message. */
export class Courier {
  constructor(private readonly guard: AddressGuard) {}

  async deliver(target: Target, message: Message, stopping: AbortSignal): Promise<Outcome> {
    let url: string | undefined;
    try {
      const answer = await post(signed(target, message), this.guard, stopping);
      url = serviceOf(target).moved?.(answer, new URL(target.url))?.href;
      if (!url) return outcomeOf(target, answer);
      const moved = { ...target, url };
      return { ...outcomeOf(moved, await post(signed(moved, message), this.guard, stopping)), url };
    } catch (error) {
      if (error instanceof Undelivered) return { problem: error.code, url };
      throw error;
    }
  }
}
