import { z } from 'zod';
import { type Locale, LOCALES } from '#i18n';
import { Flag, Name, OneOf, Text } from '#ruleset';
import type { Routes } from '../route.js';
import { listOf, named, timestamp } from '../schema.js';

const kind = z.enum(['discord', 'slack', 'telegram', 'standard']);
export type WebhookKind = z.infer<typeof kind>;

const send = z.enum(['recaps', 'highlights', 'entries']);
export type WebhookSend = z.infer<typeof send>;

const problem = z.object({ code: z.string(), detail: z.string() });

export const WebhookView = named(
  'Webhook',
  z.object({
    id: z.string(),
    name: z.string().nullable(),
    kind,
    send,
    language: z.enum(LOCALES),
    /** Only its host and its last characters. */
    url: z.string(),
    /** False once a GM or a dead address has switched it off. */
    active: z.boolean(),
    /** Why it was switched off, or is being tried again. */
    problem: problem.nullable(),
    nextTryAt: timestamp.nullable(),
    lastDeliveredAt: timestamp.nullable(),
    createdAt: timestamp,
  }),
);
export type WebhookView = z.infer<typeof WebhookView>;

export const IssuedWebhook = named('IssuedWebhook', WebhookView.extend({ secret: z.string() }));
export type IssuedWebhook = z.infer<typeof IssuedWebhook>;

export const WebhookTest = named('WebhookTest', z.object({ ok: z.boolean(), problem: problem.nullable() }));
export type WebhookTest = z.infer<typeof WebhookTest>;

export class NewWebhook {
  @Text({ description: 'The address. It is a secret, and is never shown in full again.' }) url!: string;
  @OneOf(kind.options) kind!: WebhookKind;
  @OneOf(send.options) send!: WebhookSend;
  @OneOf(LOCALES, { optional: true, description: 'That of the request, when left out.' }) language?: Locale;
  @Name({ optional: true }) name?: string;
  @Name({ optional: true, description: 'For Telegram, unless the address has chat_id.' }) chatId?: string;
}

export class WebhookChange {
  @OneOf(send.options, { optional: true }) send?: WebhookSend;
  @OneOf(LOCALES, { optional: true }) language?: Locale;
  @Name({ optional: true, mayBeBlank: true, description: 'Empty, to remove it.' }) name?: string;
  @Flag({ description: 'Switches it on or off.' }) active?: boolean;
  @Flag({ description: 'Drops whatever has not been sent yet.' }) skipMissed?: boolean;
}

export const webhookRoutes = {
  'GET /v1/campaigns/{campaign}/webhooks': {
    id: 'Webhooks.list',
    access: 'gm',
    summary: 'The webhooks, and how each is doing',
    answer: listOf(WebhookView),
  },
  'POST /v1/campaigns/{campaign}/webhooks': {
    id: 'Webhooks.add',
    access: 'gm',
    summary: 'Send what happens from now on to an address; the signing secret is shown this once',
    status: 201,
    headers: { 'idempotency-key': 'A retry gives the same webhook and secret.' },
    body: NewWebhook,
    answer: IssuedWebhook,
  },
  'PATCH /v1/campaigns/{campaign}/webhooks/{id}': {
    id: 'Webhooks.change',
    access: 'gm',
    summary: 'Change what a webhook sends, or switch it on or off',
    body: WebhookChange,
    answer: WebhookView,
  },
  'POST /v1/campaigns/{campaign}/webhooks/{id}/test': {
    id: 'Webhooks.test',
    access: 'gm',
    summary: 'Send a test message, and say whether it was accepted',
    answer: WebhookTest,
  },
  'DELETE /v1/campaigns/{campaign}/webhooks/{id}': {
    id: 'Webhooks.remove',
    access: 'gm',
    summary: 'Delete a webhook, with whatever it has not sent',
    status: 204,
  },
} satisfies Routes;
