import type { WebhookKind, WebhookSend, Words } from '#api';
import { msg } from './locales/index.js';

interface Choice {
  name: Words;
  help: Words;
}

export const KINDS: Record<WebhookKind, Choice> = {
  discord: {
    name: msg('Discord'),
    help: msg('In the channel’s settings, open Integrations, make a webhook and copy its URL.'),
  },
  slack: {
    name: msg('Slack, Mattermost or Rocket.Chat'),
    help: msg('Make an incoming webhook for the channel, and copy its URL.'),
  },
  telegram: {
    name: msg('Telegram'),
    help: msg('Make a bot with @BotFather, add it to the group, and paste the bot’s token here.'),
  },
  standard: {
    name: msg('A program of your own'),
    help: msg('It gets signed JSON, in the Standard Webhooks format.'),
  },
};

export const SENDS: Record<WebhookSend, Choice> = {
  recaps: { name: msg('Recaps'), help: msg('A recap when a session ends, and later corrections to it.') },
  highlights: {
    name: msg('Highlights'),
    help: msg('Starred entries, turning points, deaths, reveals and corrections as they happen, and the recaps.'),
  },
  entries: { name: msg('Every entry'), help: msg('Everything that the table sees, as it happens, and the recaps.') },
};

/** What BotFather gives. */
const BOT_TOKEN = /^\d+:[\w-]+$/;

export function addressOf(pasted: string): string {
  const text = pasted.trim();
  return BOT_TOKEN.test(text) ? `https://api.telegram.org/bot${text}/sendMessage` : text;
}

/** The service that an address plainly belongs to. */
export function kindOf(address: string): WebhookKind | undefined {
  if (/^https:\/\/(\w+\.)?discord(app)?\.com\//i.test(address))
    return /\/slack(\?|$)/.test(address) ? 'slack' : 'discord';
  if (/^https:\/\/hooks\.slack\.com\//i.test(address)) return 'slack';
  return /^https:\/\/api\.telegram\.org\//i.test(address) ? 'telegram' : undefined;
}
