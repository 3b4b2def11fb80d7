import type { WebhookKind } from '#api';
import { isObject, type JsonObject, malformed } from '#ruleset';
import { VERSION } from '../install.js';
import { msg } from '../locales/index.js';
import type { Answer } from './post.js';
import type { ProblemCode } from './problems.js';
import type { Markup } from './split.js';

/** The rules of one kind of receiver. */
export interface Service {
  /** A chat's. Without it, the receiver is a program, and gets JSON for each event. */
  markup?: Markup;
  userAgent?: string;
  /** The address to keep, from the one that was pasted. */
  address?(url: URL, chatId?: string): URL;
  /** Where a message of the outbox goes, and its body. */
  request(url: URL, text: string): { url: URL; body: string };
  /** The pause that the service wants after this answer, beyond any `Retry-After`. */
  pauseMs?(answer: Answer, url: URL): number;
  /** Why this failure would only happen again, if it would. */
  dead(answer: Answer): ProblemCode | undefined;
  /** The address to use from now on, if this failure gives one. */
  moved?(answer: Answer, url: URL): URL | undefined;
}

function jsonOf({ body }: Answer): JsonObject {
  try {
    const parsed: unknown = JSON.parse(body);
    return isObject(parsed) ? parsed : {};
  } catch {
    return {};
  }
}

function parametersOf(answer: Answer): JsonObject {
  const { parameters } = jsonOf(answer);
  return isObject(parameters) ? parameters : {};
}

const inMs = (seconds: unknown): number => Math.max(0, Number(seconds) * 1000 || 0);

function withParameter(url: URL, name: string, value: string): URL {
  const changed = new URL(url);
  changed.searchParams.set(name, value);
  return changed;
}

/** A zero-width space breaks up a mention. Telegram and Mattermost have no other way to turn them off. */
const withoutPings = (word: string): string => word.replaceAll('@', '@\u200B');

function deadChat({ status }: Answer): ProblemCode | undefined {
  if (status === 401 || status === 403) return 'denied';
  if (status === 404 || status === 410) return 'gone';
  return status >= 400 && status < 500 && status !== 408 && status !== 429 ? 'rejected' : undefined;
}

const NO_LINK_PREVIEWS = 4;
const DISCORD_ERRORS: Record<number, ProblemCode> = {
  10003: 'no-such-chat',
  10015: 'gone',
  50027: 'denied',
  160005: 'no-such-chat',
  220001: 'needs-thread',
};

const discord: Service = {
  markup: {
    limit: 2000,
    bold: '**',
    escape: (word) => withoutPings(word.replace(/[\\`*_~|[\]<>]|^#(?=#*$)|^-(?=#$)/g, '\\$&')),
  },
  userAgent: `DiscordBot (libro-mastro, ${VERSION})`,
  request: (url, content) => ({
    // Without it, Discord answers 204 even for a message that it did not save.
    url: withParameter(url, 'wait', 'true'),
    body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: NO_LINK_PREVIEWS }),
  }),
  pauseMs(answer) {
    const { 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset-after': resetAfter } = answer.headers;
    return Math.max(inMs(jsonOf(answer).retry_after), remaining === '0' ? inMs(resetAfter) : 0);
  },
  dead: (answer) => DISCORD_ERRORS[Number(jsonOf(answer).code)] ?? deadChat(answer),
};

const slack: Service = {
  markup: {
    limit: 4000,
    bold: '',
    escape: (word) => withoutPings(word.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')),
  },
  request: (url, text) => ({ url, body: JSON.stringify({ text, mrkdwn: false, unfurl_links: false }) }),
  pauseMs: () => 1000,
  dead: (answer) => (/^channel_(not_found|is_archived)/.test(answer.body) ? 'no-such-chat' : deadChat(answer)),
};

/** A person's id is positive; a group's is negative, and a channel may go by its name. */
const isPerson = (url: URL): boolean => /^\d+$/.test(url.searchParams.get('chat_id')!);

const telegram: Service = {
  markup: { limit: 4096, bold: '', escape: withoutPings },
  address(url, chatId) {
    const chat = (chatId ?? url.searchParams.get('chat_id') ?? '').trim();
    if (!/^(-?\d{1,16}|@\w+)$/.test(chat))
      malformed('chatId', msg('Telegram also needs the chat’s id, such as -1001234567890, or a channel’s @name.'));
    const whole = withParameter(url, 'chat_id', chat);
    whole.pathname = whole.pathname.replace(/(\/bot[^/]+)(\/|\/getUpdates)?$/, '$1/sendMessage');
    return whole;
  },
  request(address, text) {
    const { chat_id: chat = '', message_thread_id: thread } = Object.fromEntries(address.searchParams);
    const url = new URL(address);
    url.search = '';
    const message = {
      chat_id: chat.startsWith('@') ? chat : Number(chat),
      message_thread_id: Number(thread) || undefined,
      text,
      link_preview_options: { is_disabled: true },
    };
    return { url, body: JSON.stringify(message) };
  },
  // One a second to a person, and twenty a minute to a group.
  pauseMs: (answer, url) => Math.max(inMs(parametersOf(answer).retry_after), isPerson(url) ? 1000 : 3000),
  dead: (answer) => (/(chat|thread) not found/i.test(answer.body) ? 'no-such-chat' : deadChat(answer)),
  moved(answer, url) {
    const chat = parametersOf(answer).migrate_to_chat_id;
    const isNew = Number.isSafeInteger(chat) && String(chat) !== url.searchParams.get('chat_id');
    return isNew ? withParameter(url, 'chat_id', String(chat)) : undefined;
  },
};

const standard: Service = {
  request: (url, body) => ({ url, body }),
  dead: ({ status }) => (status === 410 ? 'gone' : undefined),
};

export const SERVICES: Record<WebhookKind, Service> = { discord, slack, telegram, standard };

export function serviceOf({ kind }: { kind: string }): Service {
  return SERVICES[kind as WebhookKind];
}
