import {
  constructFromEvents,
  type Event,
  EVENT_ID,
  FAILSAFE_SCHEMA,
  getScalarValue,
  mergeTag,
  nullCoreTag,
  parseEvents,
  YAMLException,
} from 'js-yaml';
import type { Json, Words } from '#ruleset';
import { msg } from '../locales/index.js';
import { refuseLine } from './line-refusal.js';
import { lostText } from './lost-text.js';

/** Every scalar stays text, as typed: the command's shape says what is a number, so a character can be called 007. */
const SCHEMA = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);
const MAX_DEPTH = 20;
/** What aliases may add to a file, in characters. */
const MOST_FROM_ALIASES = 4_000_000;
/** Caps line ends, commas and brackets, each of which can cost the parser 100 bytes. A real 16 MiB file has fewer. */
export const MOST_SEPARATORS = 3_000_000;

/** Hard-to-see leftovers of pasting from a web page, a chat or a word processor, each with its advice. */
const PITFALLS: [RegExp, Words][] = [
  [/\u00a0/, msg('There is a no-break space here: type a plain space in its place.')],
  [/^```/m, msg('Remove the ``` lines around the text.')],
  [/^\s*[–—•]/m, msg('A step begins with a plain hyphen (-).')],
];
const GENERAL_ADVICE: Words = msg('Indent with spaces, and put text that has a colon or a comma in straight quotes.');

export interface LineWarning {
  line: number;
  words: Words;
}

export interface Outline {
  value: Json;
  warnings: LineWarning[];
  /** The line of each top-level key, in lower case. */
  keyLines: Map<string, number>;
  /** The line of each element of `steps`. */
  stepLines: number[];
}

export function readYaml(source: string): Outline {
  const lineAt = lineCounter(source);
  checkNotTooDense(source, lineAt);
  try {
    const events = parseEvents(source, { maxDepth: MAX_DEPTH });
    const documents = constructFromEvents(events, { source, schema: SCHEMA }).filter(
      (document) => document !== null && document !== '',
    );
    if (documents.length > 1) {
      refuseLine(
        1,
        'several-documents',
        msg('The file holds several YAML documents. Remove the --- lines between them.'),
      );
    }
    const value = (documents[0] ?? null) as Json;
    const alias = events.find((event) => event.type === EVENT_ID.ALIAS);
    if (alias && !fitsIn(value, source.length + MOST_FROM_ALIASES)) {
      refuseLine(
        lineAt(alias.anchorStart),
        'too-many-aliases',
        msg('The aliases (*name) from here on repeat too much, or refer to themselves.'),
      );
    }
    const warnings = lostText(events, source).map(({ offset, words }) => ({ line: lineAt(offset), words }));
    return { value, warnings, ...outlineOf(events, source, lineAt) };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const line = (error.mark?.line ?? 0) + 1;
    const nearby = source.split('\n', line).slice(-2).join('\n');
    const advice = PITFALLS.find(([sign]) => sign.test(nearby))?.[1] ?? GENERAL_ADVICE;
    refuseLine(line, 'bad-yaml', msg('This is not valid YAML: {reason}. {advice}', { reason: error.reason, advice }));
  }
}

function checkNotTooDense(source: string, lineAt: (offset: number) => number): void {
  const separators = /[,[{\n]/g;
  for (let count = 0; separators.test(source); count++) {
    if (count < MOST_SEPARATORS) continue;
    refuseLine(
      lineAt(separators.lastIndex - 1),
      'too-many-values',
      msg('By here the file has more than 3,000,000 lines, commas and brackets. Split it into several files.'),
    );
  }
}

/** Gives the line number of an offset. It is fast when offsets are asked for in ascending order. */
function lineCounter(source: string): (offset: number) => number {
  let [line, reached] = [1, 0];
  return (offset) => {
    if (offset < reached && offset >= 0) [line, reached] = [1, 0];
    for (; reached < offset; reached++) if (source[reached] === '\n') line++;
    return line;
  };
}

function fitsIn(root: Json, budget: number): boolean {
  let left = budget;
  const visit = (value: Json | undefined, depth: number): boolean => {
    left -= typeof value === 'string' ? value.length + 1 : 1;
    if (left < 0 || depth > MAX_DEPTH) return false;
    return (
      typeof value !== 'object' || value === null || Object.values(value).every((inner) => visit(inner, depth + 1))
    );
  };
  return visit(root, 0);
}

function outlineOf(
  events: readonly Event[],
  source: string,
  lineAt: (offset: number) => number,
): Omit<Outline, 'value' | 'warnings'> {
  const keyLines = new Map<string, number>();
  const stepLines: number[] = [];
  let [depth, topNodes, key] = [0, 0, ''];
  for (const event of events) {
    if (event.type === EVENT_ID.POP) depth--;
    else if (event.type === EVENT_ID.DOCUMENT) depth++;
    else {
      const offset =
        event.type === EVENT_ID.SCALAR
          ? event.valueStart
          : event.type === EVENT_ID.ALIAS
            ? event.anchorStart
            : event.start;
      if (depth === 2 && topNodes++ % 2 === 0 && event.type === EVENT_ID.SCALAR)
        keyLines.set((key = getScalarValue(source, event).toLowerCase()), lineAt(offset));
      if (depth === 3 && key === 'steps') stepLines.push(lineAt(offset));
      if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE) depth++;
    }
  }
  return { keyLines, stepLines };
}
