import { adjustFields, Adjustment, Flag, Int, type JsonObject, Name, Nested, OneOf, Text } from '#ruleset';
import { changeTracks } from '../damage/tracks.js';
import type { Person, DispariState } from '../game.js';
import { type Attitude, ATTITUDES } from '../state.js';
import { Talent } from '../talents/talent.js';
import { FIGURE, Profession, Stance, type Trait, TRAITS } from './figures.js';
import { Gear } from './gear.js';

class SomeCharacteristics {
  @Int({ ...FIGURE, optional: true }) cor?: number;
  @Int({ ...FIGURE, optional: true }) des?: number;
  @Int({ ...FIGURE, optional: true }) men?: number;
  @Int({ ...FIGURE, optional: true }) ego?: number;
}

/** A profession as the sheet shows it, so that a list can be read, edited and sent back. */
class ShownProfession extends Profession {
  @Name({ optional: true, derived: true, description: 'The sheet works it out from the level.' }) rank?: string;
}

class NamedTrauma {
  @Name() name!: string;
  @Flag() dormant?: boolean;
}

export class SheetAdjustment extends Adjustment {
  @Nested(SomeCharacteristics, { optional: true }) characteristics?: SomeCharacteristics;
  @Nested(ShownProfession, { list: true, optional: true }) professions?: ShownProfession[];
  @Int({ min: 0, optional: true }) wounds?: number;
  @Int({ min: 0, optional: true }) stun?: number;
  @Int({ min: 0, optional: true }) madness?: number;
  @Int({ min: 0, optional: true }) luck?: number;
  @Int({ min: 0, optional: true }) ignoredWounds?: number;
  @Int({ min: 0, optional: true }) cyberpsychosis?: number;
  @Nested(Gear, { list: { max: 1000 }, optional: true }) items?: Gear[];
  @Nested(Talent, { list: true, optional: true }) talents?: Talent[];
  @OneOf(TRAITS, { list: { unique: true }, optional: true }) traits?: Trait[];
  @Nested(NamedTrauma, { list: true, optional: true }) traumas?: NamedTrauma[];
  @Name({ optional: true }) people?: string;
  @Nested(Stance, { optional: true }) stance?: Stance;
  @OneOf(ATTITUDES, { optional: true }) attitude?: Attitude;
  @Text({ optional: true, mayBeBlank: true }) story?: string;
}

export function adjust(person: Person, set: JsonObject, state: DispariState): void {
  const { professions, items, traumas, madness } = set as SheetAdjustment;
  for (const profession of professions ?? []) {
    delete profession.rank;
    profession.learning ??= 0;
  }
  for (const item of items ?? []) delete item.reach;
  changeTracks(state, person, () => {
    // Play never lifts insanity, but a GM who corrects the figure corrects what came of it.
    if (madness !== undefined) delete person.insane;
    adjustFields(person, set);
  });
  if (traumas) person.traumas = traumas.filter(({ name }) => name);
}
