import type { Roll, Scoring } from '#dice';
import type { Actor, Body, Played, Replacement } from '#ledger';
import { type Command, excerpt, isObject, isStorable, type JsonObject } from '#ruleset';
import { isHash } from './entry-line.js';
import type { Fault } from './findings.js';
import { msg } from './locales/index.js';

// Plain tests rather than class-validator: they run on every entry of a ledger, and only ever say yes or no.

type Test = (value: unknown) => boolean;
type Tests<T> = Record<keyof T, Test>;

const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const oneOf =
  (...values: unknown[]): Test =>
  (value) =>
    values.includes(value);
const from =
  (least: number, most = 2 ** 31 - 1): Test =>
  (value) =>
    Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const isTime: Test = (value) => isStorable(value) && value.endsWith('Z') && !Number.isNaN(Date.parse(value));

/** Gives the first field that is wrong, lacking or unknown. */
function faultFinder(tests: Record<string, Test>): (value: JsonObject) => string | undefined {
  const known = new Map(Object.entries(tests));
  const required = [...known.keys()].filter((field) => !known.get(field)!(undefined));
  return (value) => {
    for (const field in value) if (!known.get(field)?.(value[field])) return field;
    return required.find((field) => value[field] === undefined);
  };
}

function shaped<T>(tests: Tests<T>): Test {
  const faultIn = faultFinder(tests);
  return (value) => isObject(value) && faultIn(value) === undefined;
}

/** A command or an event. */
const isTyped = shaped<Command>({ type: isStorable, data: isObject });

const FACE_RANGE = { min: from(1), max: from(0) };

const isScoring = shaped<Scoring>({
  reroll: optional(shaped({ ...FACE_RANGE, once: optional(oneOf(true)) })),
  keep: optional(shaped({ end: oneOf('highest', 'lowest'), count: from(0) })),
  successes: optional(shaped(FACE_RANGE)),
  fate: optional(oneOf(true)),
});

const isRoll = shaped<Roll>({
  name: isStorable,
  kind: oneOf('sum', 'odd', 'exploding', 'cards'),
  count: from(1),
  sides: from(1),
  character: optional(isStorable),
  out: optional(listOf(isStorable)),
  scoring: optional(isScoring),
  faces: listOf((face) => typeof face === 'number' || typeof face === 'string'),
  total: (total) => total === null || typeof total === 'number',
  source: oneOf('table', 'ledger', 'imported'),
});

const isReplacement = shaped<Replacement>({
  entry: from(2),
  place: from(2),
  restores: optional(from(2)),
  events: listOf(isTyped),
  played: optional(
    shaped<Played>({ command: isTyped, rolls: listOf(isRoll), twist: optional(isObject), waive: optional(isStorable) }),
  ),
});

const faultInBody = faultFinder({
  salt: isStorable,
  recordedAt: isTime,
  playedAt: optional(isTime),
  rules: from(1),
  actor: shaped<Actor>({ id: isStorable, role: oneOf('gm', 'player', 'viewer') }),
  command: isTyped,
  note: optional(isStorable),
  secret: oneOf(undefined, true),
  waive: optional(isStorable),
  nonce: optional(isStorable),
  key: optional(isHash),
  request: optional(isHash),
  seed: optional(isHash),
  resumed: oneOf(undefined, true),
  rolls: listOf(isRoll),
  setAside: optional(isObject),
  events: listOf(isTyped),
  replaces: optional(listOf(isReplacement)),
} satisfies Tests<Body>);

/** Nothing when `body` is a `Body` that entry `seq` could have. */
export function checkBody(body: unknown, seq: number): Fault | undefined {
  const field = isObject(body) ? faultInBody(body) : 'body';
  if (field !== undefined) return malformedEntry(seq, field);
  const { replaces } = body as Body;
  const reachesBack =
    !replaces ||
    replaces.every(
      ({ place, entry, restores = entry }) => place <= Math.min(entry, restores) && Math.max(entry, restores) < seq,
    );
  return reachesBack ? undefined : malformedEntry(seq, 'replaces');
}

export function malformedEntry(seq: number, field: string): Fault {
  return {
    kind: 'malformed',
    words: msg('Entry {seq} is not as Libro Mastro writes them: “{field}” is wrong or missing.', {
      seq,
      field: excerpt(field),
    }),
  };
}
