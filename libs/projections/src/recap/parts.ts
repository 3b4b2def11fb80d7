import type { Recap, RecapLine } from '#api';
import { type Locale, translate } from '#ruleset';
import { msg } from '../locales/index.js';
import type { Told } from './recap.js';

const HEADINGS = {
  starred: msg('Starred moments'),
  deaths: msg('Deaths'),
  threads: msg('Threads'),
  lastScene: msg('The last scene'),
  notes: msg('Notes'),
  turningPoints: msg('Turning points'),
  loot: msg('Loot'),
};

/** The parts that come before the routine ones, and have first claim on a chat message's room. */
export const HEADLINES: ReadonlySet<string> = new Set(['starred', 'deaths', 'threads', 'lastScene']);

function without(lines: RecapLine[], others: RecapLine[]): RecapLine[] {
  const seqs = new Set(others.map(({ seq }) => seq));
  return lines.filter(({ seq }) => !seqs.has(seq));
}

/** The recap as it is read: what matters most comes first, nothing is told twice, and no part is empty. */
export function partsOf(told: Told, language: Locale): Recap['parts'] {
  const { starred, deaths, threads, lastScene, notes, turningPoints } = told;
  const lines = {
    ...told,
    threads: without(threads, starred),
    lastScene: without(lastScene, starred),
    notes: without(notes, [...starred, ...lastScene]),
    turningPoints: without(turningPoints, deaths),
  };
  return (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[])
    .map((id) => ({ id, heading: translate(HEADINGS[id], language), lines: lines[id] }))
    .filter((part) => part.lines.length > 0);
}
