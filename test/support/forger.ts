import { type Entry, sha256 } from '#ledger';
import { copy } from '#ruleset';
import type { Chance } from './chance.js';
import { rehashed } from './forgery.js';

export interface Forgery {
  seq: number;
  /** The path of what was changed, less the indices of lists: `body.rolls.faces`. */
  field: string;
  how: string;
  entries: Entry[];
}

type Path = (string | number)[];

/** A careful forger makes these true again, so changing them changes nothing. */
const RECOMPUTED = ['seq', 'prevHash', 'bodyHash', 'hash'];

/** Fields that an entry may lack, with a value that each could have. */
const OPTIONAL = {
  playedAt: '2020-02-02T20:00:00.000Z',
  note: 'As agreed',
  secret: true,
  waive: 'Rule of cool',
  nonce: 'chosen',
  key: sha256('key'),
  request: sha256('request'),
  seed: sha256('seed'),
  resumed: true,
  setAside: { spare: [1] },
  replaces: [{ entry: 2, place: 2, events: [] }],
};

function pathsIn(value: unknown, path: Path): Path[] {
  if (typeof value !== 'object' || value === null) return [path];
  const keys = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  return [path, ...keys.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

/** Other values that look as if they belonged there. `undefined` takes the field out. */
function lookalikes(value: unknown, chance: Chance): unknown[] {
  if (typeof value === 'number') return [value + chance.between(1, 3), value - 1];
  if (typeof value === 'boolean') return [!value];
  if (Array.isArray(value)) return value.length > 0 ? [[...value, chance.pick(value)]] : [];
  if (typeof value !== 'string') return [];
  if (/^[0-9a-f]{32,}$/.test(value)) return [sha256(`${chance.between(0, 1e6)}`).slice(0, value.length)];
  if (/^\d{4}-.*Z$/.test(value)) return [new Date(Date.parse(value) - chance.between(1, 1e9)).toISOString()];
  const opposite = { gm: 'player', player: 'gm', table: 'ledger', ledger: 'table' }[value];
  return [opposite ?? `${value}${chance.pick([...'abc'])}`];
}

/** Every field of every entry, changed, taken out or put in, one at a time and with all the hashes made true again. */
export function* forgeriesOf(honest: Entry[], chance: Chance): Generator<Forgery> {
  for (const [index, entry] of honest.entries()) {
    const changes: [Path, unknown][] = [
      ...Object.keys(entry)
        .filter((field) => !RECOMPUTED.includes(field))
        .flatMap((field) => pathsIn(entry[field], [field]))
        .filter((path) => path.join() !== 'body')
        .flatMap((path) => {
          const others = lookalikes(
            path.reduce((inner, key) => inner[key], entry),
            chance,
          );
          return (path.length > 1 ? [...others, undefined] : others).map((other): [Path, unknown] => [path, other]);
        }),
      ...Object.entries(OPTIONAL)
        .filter(([field]) => !(field in entry.body))
        .map(([field, value]): [Path, unknown] => [['body', field], value]),
    ];
    for (const [path, value] of changes) {
      const edited = copy(entry);
      const [holder, key] = [path.slice(0, -1).reduce((inner, step) => inner[step], edited), path.at(-1)];
      if (value !== undefined) holder[key] = value;
      else if (Array.isArray(holder)) holder.splice(Number(key), 1);
      else delete holder[key];
      yield {
        seq: entry.seq,
        field: path.filter((step) => typeof step === 'string').join('.'),
        how: `${entry.body.command.type}: ${path.join('.')} = ${JSON.stringify(value)}`,
        entries: rehashed(honest.with(index, edited)),
      };
    }
  }
}
