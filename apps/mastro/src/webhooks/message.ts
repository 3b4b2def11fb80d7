import type { JsonObject } from '#ruleset';
import type { WebhookSetup } from '#store-sql';
import { serviceOf } from './services.js';
import { type Line, messagesOf } from './split.js';

/** One thing to tell, before it is fitted to a service. */
export interface News {
  /** The same whenever this is told, and no other news of the campaign has it. It has no dots. */
  key: string;
  type: 'entry.added' | 'entry.corrected' | 'entry.revealed' | 'entry.starred' | 'session.recap' | 'webhook.test';
  timestamp: string;
  lines: Line[];
  data: JsonObject;
  /** For a program, if there is room. */
  details?: object;
}

/** One request of the outbox: a chat's text, or a program's JSON. */
export interface Message {
  id: string;
  text: string;
}

/** Standard Webhooks advises bodies under this size. */
const ADVISED_BYTES = 20_000;

export function messagesFor(webhook: Pick<WebhookSetup, 'id' | 'campaign' | 'kind'>, news: readonly News[]): Message[] {
  const { markup } = serviceOf(webhook);
  if (markup) {
    const lines = news.flatMap((each) => each.lines);
    return messagesOf(lines, markup).map((text, part) => ({ id: `msg_${webhook.id}_${news[0]!.key}_p${part}`, text }));
  }
  return news.map(({ key, type, timestamp, lines, data, details }) => {
    const told = { campaign: webhook.campaign, ...data, text: lines.map(({ text }) => text).join('\n') };
    const whole = JSON.stringify({ type, timestamp, data: { ...told, ...details } });
    const text = Buffer.byteLength(whole) < ADVISED_BYTES ? whole : JSON.stringify({ type, timestamp, data: told });
    return { id: `msg_${webhook.id}_${key}`, text };
  });
}
