import {
  adjustFields,
  Adjustment,
  type GameSheet,
  type GameState,
  type JsonObject,
  nameKey,
  Nested,
  own,
} from '#ruleset';
import { StatValues, type TrackValue, TrackValues } from '../definition/fields.js';
import type { Named, OwnGame } from '../definition/shapes.js';
import { type Custom, Gear, type Person, type Playing, type Scores, Skill } from '../game.js';
import { byId, Figures, statOf, trackOf } from './figures.js';

export class SheetAdjustment extends Adjustment {
  @StatValues({ optional: true }) stats?: Record<string, number>;
  @TrackValues({ optional: true }) tracks?: Record<string, TrackValue>;
  @Nested(Skill, { list: true, optional: true }) skills?: Skill[];
  @Nested(Gear, { list: true, optional: true }) items?: Gear[];
}

export const valueIn = (given: TrackValue): number => (typeof given === 'number' ? given : given.value);

/** Puts tracks at the values given, in order of the game, since one's maximum may depend on another. */
export function setTracks(game: OwnGame, scores: Scores, values: Record<string, TrackValue>): void {
  for (const track of game.tracks ?? []) {
    const given = own(values, track.id);
    if (given !== undefined) scores.marks[track.id] = new Figures(game, scores).turned(track, valueIn(given));
  }
}

export function adjustmentFor({ settings: { game } }: Playing, _person: Person, set: JsonObject): JsonObject {
  const { stats = {}, tracks = {} } = set as SheetAdjustment;
  for (const id of Object.keys(stats)) statOf(game, id);
  for (const id of Object.keys(tracks)) trackOf(game, id);
  return set;
}

export function adjust(person: Person, set: JsonObject, { settings: { game } }: GameState<Custom>): void {
  const { tracks = {}, stats, ...stored } = set as SheetAdjustment;
  adjustFields(person, stored as JsonObject);
  Object.assign(person.stats, stats);
  setTracks(game, person, tracks);
}

/** Gives everyone each new stat at its start, so that a later change of that start moves nobody. */
export function fillNewStats({ settings, characters }: GameState<Custom>): void {
  for (const { stats } of Object.values(characters))
    for (const { id, start = 0 } of settings.game.stats ?? []) stats[id] = own(stats, id) ?? start;
}

export function sheet(person: Person, { game }: { game: OwnGame }): GameSheet {
  const figures = new Figures(game, person);
  const valuesOf = (parts: readonly Named[] = []): JsonObject =>
    Object.fromEntries(parts.map(({ id }) => [id, figures.named(id)]));
  const tracks = (game.tracks ?? []).map((track) => [
    track.id,
    { value: figures.named(track.id), max: figures.maxOf(track) },
  ]);
  const conditions = [...person.conditions, ...figures.conditions()];
  return {
    stats: valuesOf(game.stats),
    derived: valuesOf(game.derived),
    tracks: Object.fromEntries(tracks) as JsonObject,
    skills: person.skills.map((skill) => ({ ...skill })),
    conditions: [...new Map(conditions.map((name) => [nameKey(name), name])).values()],
  };
}

export const startOf = (game: OwnGame, id: string): number => byId(game.stats, id)?.start ?? 0;
