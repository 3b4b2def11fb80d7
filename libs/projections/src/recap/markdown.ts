import type { Recap } from '#api';
import type { GameDefinition } from '#campaign';
import { type Coin, type Json, type Locale, moneyText, shorten, translate, type Words } from '#ruleset';
import { msg } from '../locales/index.js';
import { HEADLINES } from './parts.js';

/** The longest message that the strictest common chat accepts. */
export const CHAT_MESSAGE = 2000;
const LONGEST_LINE = 220;
const LONGEST_HEADLINE = 400;
const LONGEST_SUMMARY = 1000;

const SHEETS = msg('Sheets');
const SESSION = msg('Session');
const YES = msg('yes');
const NO = msg('no');
const NOTHING = msg('Nothing to tell.');
const more = (count: number): Words => msg('… and {count} more', { count });

/** Users' text stays text: it makes no markup, link or list, and calls nobody with an @. */
function plain(text: string, most = LONGEST_LINE): string {
  return shorten(text, most)
    .replace(/[\\`*_~|[\]<>#&]/g, '\\$&')
    .replace(/^[-+]|(?<=^\d+)[.)]/, '\\$&')
    .replaceAll('@', '@\u200B');
}

/** As `plain`, and no longer than `most` even with its escapes. */
function fitting(text: string, most: number): string {
  let room = most;
  while (plain(text, room).length > most) room = Math.floor(room * 0.9);
  return plain(text, room);
}

interface Section {
  heading: string;
  lines: string[];
  shown: number;
  isHeadline: boolean;
}

/** The sessions' names and summaries. Several share the room that one would have. */
function openingOf(sessions: Recap['sessions'], language: Locale): string {
  const share = Math.floor(LONGEST_SUMMARY / sessions.length);
  const opening = ({ number, title, summary }: Recap['session']): string => {
    const called = title ? `: ${fitting(title, Math.min(120, Math.floor(share / 2)))}` : '';
    const named = `**${translate(SESSION, language)} ${number}${called}**`;
    const room = share - named.length;
    return summary && room > 30 ? `${named}\n\n${fitting(summary, room)}` : named;
  };
  return sessions.map(opening).join('\n\n');
}

/**
 * The sections take turns to add a line for as long as the message has room, so that none crowds out another. The
 * headlines have their turns before the routine ones.
 */
export function markdownOf(
  recap: Omit<Recap, 'markdown'>,
  definition: GameDefinition,
  language: Locale,
  coins: readonly Coin[] = [],
): string {
  const heading = openingOf(recap.sessions, language);
  const section = (name: string, texts: string[], isHeadline = false): Section => {
    const lines = texts.map((text) => `- ${isHeadline ? fitting(text, LONGEST_HEADLINE) : plain(text)}`);
    return { heading: `**${name}**`, lines, shown: 0, isHeadline };
  };
  const sections = [
    ...recap.parts.map((part) =>
      section(
        part.heading,
        part.lines.map(({ text }) => text),
        HEADLINES.has(part.id),
      ),
    ),
    section(translate(SHEETS, language), sheetLines(recap.changes, definition, language, coins)),
  ].filter(({ lines }) => lines.length > 0);
  if (sections.length === 0) {
    const isTold = recap.sessions.some(({ summary }) => summary);
    return isTold ? `${heading}\n` : `${heading}\n\n${translate(NOTHING, language)}\n`;
  }

  const textOf = ({ heading: name, lines, shown }: Section): string =>
    [
      name,
      ...lines.slice(0, shown),
      ...(shown < lines.length ? [`- ${translate(more(lines.length - shown), language)}`] : []),
    ].join('\n');
  const message = (): string => `${[heading, ...sections.map(textOf)].join('\n\n')}\n`;
  const grow = (each: Section): boolean => {
    each.shown++;
    if (message().length <= CHAT_MESSAGE) return each.shown < each.lines.length;
    each.shown--;
    return false;
  };
  for (const isHeadline of [true, false]) {
    let growing = sections.filter((each) => each.isHeadline === isHeadline);
    while (growing.length > 0) growing = growing.filter(grow);
  }
  return message();
}

/** One line a character. Something gained or lost whole, such as an item, is told by its name alone. */
function sheetLines(
  changes: Recap['changes'],
  definition: GameDefinition,
  language: Locale,
  coins: readonly Coin[],
): string[] {
  const shown = (value: Json): string => {
    if (Array.isArray(value)) return value.map(shown).join(' + ') || '–';
    if (typeof value === 'string') return shorten(translate(definition.label(value), language), 30);
    if (typeof value === 'boolean') return translate(value ? YES : NO, language);
    return typeof value === 'number' ? String(value) : value ? '…' : '–';
  };
  const isWhole = ({ field, from, to }: Recap['changes'][number]): boolean =>
    field.endsWith('.name') && (from === null || to === null);
  const wholes = changes
    .filter(isWhole)
    .map(({ character, field }) => `${character} ${field.slice(0, -'name'.length)}`);

  const sheets = new Map<string, { name: string; parts: string[] }>();
  for (const change of changes) {
    const { character, name, field, label, from, to } = change;
    const worded = (value: Json): string =>
      field === 'money' && typeof value === 'number' ? moneyText(value, coins, language) : shown(value);
    const sheet = sheets.get(character) ?? { name, parts: [] };
    sheets.set(character, sheet);
    if (isWhole(change)) sheet.parts.push(`${from === null ? '+' : '−'}${label}`);
    else if (!wholes.some((whole) => `${character} ${field}`.startsWith(whole)))
      sheet.parts.push(from === null ? `${label} ${worded(to)}` : `${label} ${worded(from)} → ${worded(to)}`);
  }
  return [...sheets.values()].map(({ name, parts }) => `${shorten(name, 60)}: ${parts.join(', ')}`);
}
