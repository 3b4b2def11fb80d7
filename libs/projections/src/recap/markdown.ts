import type { Recap } from '#api';
import type { GameDefinition } from '#campaign';
import { excerpt, type Json, type Locale, translate, type Words } from '#ruleset';
import { msg } from '../locales/index.js';

/** The longest message that the strictest common chat accepts. */
export const CHAT_MESSAGE = 2000;
const LONGEST_LINE = 220;
const LONGEST_SUMMARY = 600;

const HEADINGS = {
  notes: msg('Notes'),
  turningPoints: msg('Turning points'),
  loot: msg('Loot'),
  changes: msg('Sheets'),
};
const SESSION = msg('Session');
const YES = msg('yes');
const NO = msg('no');
const NOTHING = msg('Nothing to tell.');
const more = (count: number): Words => msg('… and {count} more', { count });

/** Users' text stays text: it makes no markup, link or list, and calls nobody with an @. */
function plain(text: string, most = LONGEST_LINE): string {
  return excerpt(text, most)
    .replace(/[\\`*_~|[\]<>#&]/g, '\\$&')
    .replace(/^[-+]|(?<=^\d+)[.)]/, '\\$&')
    .replaceAll('@', '@\u200B');
}

interface Section {
  heading: string;
  lines: string[];
  shown: number;
}

/** The sections take turns to add a line for as long as the message has room, so that none crowds out another. */
export function markdownOf(recap: Omit<Recap, 'markdown'>, definition: GameDefinition, language: Locale): string {
  const { number, title, summary } = recap.session;
  const named = `**${translate(SESSION, language)} ${number}${title ? `: ${plain(title, 120)}` : ''}**`;
  const heading = summary ? `${named}\n\n${plain(summary, LONGEST_SUMMARY)}` : named;
  const sections = (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[])
    .map((part): Section => {
      const texts =
        part === 'changes' ? sheetLines(recap.changes, definition, language) : recap[part].map(({ text }) => text);
      return {
        heading: `**${translate(HEADINGS[part], language)}**`,
        lines: texts.map((text) => `- ${plain(text)}`),
        shown: 0,
      };
    })
    .filter(({ lines }) => lines.length > 0);
  if (sections.length === 0) return summary ? `${heading}\n` : `${heading}\n\n${translate(NOTHING, language)}\n`;

  const textOf = ({ heading: name, lines, shown }: Section): string =>
    [
      name,
      ...lines.slice(0, shown),
      ...(shown < lines.length ? [`- ${translate(more(lines.length - shown), language)}`] : []),
    ].join('\n');
  const message = (): string => `${[heading, ...sections.map(textOf)].join('\n\n')}\n`;
  const grow = (section: Section): boolean => {
    section.shown++;
    if (message().length <= CHAT_MESSAGE) return section.shown < section.lines.length;
    section.shown--;
    return false;
  };
  for (let growing = sections; growing.length > 0;) growing = growing.filter(grow);
  return message();
}

/** One line a character. Something gained or lost whole, such as an item, is told by its name alone. */
function sheetLines(changes: Recap['changes'], definition: GameDefinition, language: Locale): string[] {
  const shown = (value: Json): string => {
    if (Array.isArray(value)) return value.map(shown).join(' + ') || '–';
    if (typeof value === 'string') return excerpt(translate(definition.label(value), language), 30);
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
    const sheet = sheets.get(character) ?? { name, parts: [] };
    sheets.set(character, sheet);
    if (isWhole(change)) sheet.parts.push(`${from === null ? '+' : '−'}${label}`);
    else if (!wholes.some((whole) => `${character} ${field}`.startsWith(whole)))
      sheet.parts.push(from === null ? `${label} ${shown(to)}` : `${label} ${shown(from)} → ${shown(to)}`);
  }
  return [...sheets.values()].map(({ name, parts }) => `${excerpt(name, 60)}: ${parts.join(', ')}`);
}
