import { copy, isSame, type JsonObject, Nested, OneOf, refuse, Settings } from '#ruleset';
import { msg } from '../locales/index.js';
import { PRESET_NAMES, type PresetName, PRESETS } from '../presets/index.js';
import { problemsOf } from './problems.js';
import { type Direction, DIRECTIONS, type Group, GROUPS, Named, OwnGame } from './shapes.js';

const MOST_FORMER = 500;

/** Something that the game once had on its sheets. */
export class Former extends Named {
  @OneOf(GROUPS) group!: Group;
  @OneOf(DIRECTIONS, { optional: true }) counts?: Direction;
}

export class OwnSettings extends Settings {
  @OneOf(PRESET_NAMES, { default: 'blank', description: 'What the game starts from. Alone, it sets the whole game.' })
  preset!: PresetName;
  @Nested(OwnGame, { default: PRESETS.blank as unknown as JsonObject }) game!: OwnGame;
  @Nested(Former, {
    list: { max: MOST_FORMER },
    default: [],
    description: 'Kept by the ledger, so that old sheets can name what has been removed from the game.',
  })
  former!: Former[];
}

export function partsOf(game: OwnGame): Former[] {
  const others = (['stats', 'derived'] as const).flatMap((group) =>
    (game[group] ?? []).map(({ id, name }) => ({ group, id, name })),
  );
  return [
    ...others,
    ...(game.tracks ?? []).map(({ id, name, counts }): Former => ({ group: 'tracks', id, name, counts })),
  ];
}

/** Expands a preset, so that the ledger holds the game itself, and refuses a game that cannot be played. */
export function settle(
  given: Partial<OwnSettings>,
  current: OwnSettings | undefined,
  path: string,
): Partial<OwnSettings> {
  const game = given.game ?? (given.preset && copy(PRESETS[given.preset]));
  if (!game) return given;
  const [problem] = problemsOf(game);
  if (problem) {
    const { code, part, words } = problem;
    refuse(code, [], msg('{part}: {problem}', { part, problem: words }), { field: `${path}.game.${problem.path}` });
  }
  if (!current) return { ...given, game };
  const keyOf = ({ group, id }: Former): string => `${group}.${id}`;
  const kept = new Set(partsOf(game).map(keyOf));
  const former = [...current.former, ...partsOf(current.game)].filter((part) => !kept.has(keyOf(part)));
  return isSame(former, current.former)
    ? { ...given, game }
    : { ...given, game, former: copy(former.slice(-MOST_FORMER)) };
}
