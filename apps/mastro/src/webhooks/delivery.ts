import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { StoreUnavailable } from '#ledger';
import { Refusal } from '#ruleset';
import { type WebhookKey, type WebhookPatch, type WebhookRow, WebhookStore } from '#store-sql';
import { log, logError } from '../log.js';
import { Composer } from './composer.js';
import { Courier, recordOf } from './courier.js';
import type { Message } from './message.js';

/** Short, since a server that was killed while sending holds its webhooks for this long. */
const LEASE_MS = 5000;
const RENEW_EVERY_MS = 1000;

/** How long a webhook has to wait before its next request. */
export function waitOf({ retryInMs, quietForMs }: WebhookRow): number {
  return Math.max(0, retryInMs, quietForMs);
}

/**
 * Sends one webhook's messages in order, under its lease. They are stored as the cursor passes their entries, and
 * struck off once they are accepted, so a retry has the same id and text on any server.
 */
@Injectable()
export class Delivery {
  constructor(
    private readonly store: WebhookStore,
    private readonly composer: Composer,
    private readonly courier: Courier,
  ) {}

  /** Goes on until there is nothing to send, or the webhook has to wait. Gives false if it could not have the lease. */
  async run(key: WebhookKey, stopping: AbortSignal): Promise<boolean> {
    const holder = randomUUID();
    const claimed = await this.store.claim(key, holder, LEASE_MS);
    if (!claimed) return false;
    const save = (patch: WebhookPatch): Promise<WebhookRow | undefined> =>
      this.store.progress(key, holder, { leasedForMs: LEASE_MS, ...patch });
    // If the database is away, the next step finds that out too.
    const renewal = setInterval(() => void save({}).catch(() => undefined), RENEW_EVERY_MS);
    try {
      let outbox = JSON.parse(claimed.outbox) as Message[];
      let webhook: WebhookRow | undefined = claimed;
      while (webhook?.active && !stopping.aborted) {
        if (webhook.unsent === 0) {
          const composed = await this.compose(webhook, stopping);
          if (!composed) break;
          outbox = composed.messages;
          webhook = await save(composed.patch);
          if (webhook?.problem === 'unreadable') break;
        } else {
          if (waitOf(webhook) > 0) break;
          const patch = await this.send(webhook, outbox.at(-webhook.unsent)!, stopping);
          webhook = await save(patch);
        }
        await nextTurn();
      }
      return true;
    } finally {
      clearInterval(renewal);
      await save({ holder: null, leasedForMs: 0 });
    }
  }

  private async compose(
    webhook: WebhookRow,
    stopping: AbortSignal,
  ): Promise<{ messages: Message[]; patch: WebhookPatch } | undefined> {
    try {
      const batch = await this.composer.next(webhook, stopping);
      if (!batch) return undefined;
      const { seq, messages } = batch;
      const mended = webhook.problem === 'unreadable' && { problem: null, failures: 0 };
      return { messages, patch: { seq, outbox: JSON.stringify(messages), unsent: messages.length, ...mended } };
    } catch (error) {
      if (stopping.aborted || (error instanceof Refusal && error.code === 'no-such-campaign')) return undefined;
      if (error instanceof StoreUnavailable) throw error;
      logError(error, 'A webhook’s entries could not be read.', { webhook: webhook.id });
      return { messages: [], patch: recordOf({ problem: 'unreadable' }, webhook.failures) };
    }
  }

  private async send(webhook: WebhookRow, message: Message, stopping: AbortSignal): Promise<WebhookPatch> {
    const outcome = await this.courier.deliver(webhook, message, stopping);
    // A request that the shutdown cut short is not the receiver's failure.
    if (outcome.problem && !outcome.status && stopping.aborted) return {};
    const patch = recordOf(outcome, webhook.failures);
    if (patch.active === 0) log.warn({ webhook: webhook.id, problem: patch.problem }, 'A webhook was switched off.');
    if (outcome.problem) return patch;
    return { ...patch, unsent: webhook.unsent - 1, outbox: webhook.unsent === 1 ? '[]' : undefined };
  }
}
