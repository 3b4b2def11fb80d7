import { CharacterId, characterOn, Flag, FromSheet, Int, OneOf } from '#ruleset';
import { type Characteristic, CHARACTERISTICS } from '../characters/figures.js';
import type { DispariState } from '../game.js';
import { playerOf } from '../refusals.js';

const TAGS = ['persuasion', 'perception', 'agility'] as const;
export type Tag = (typeof TAGS)[number];

/** An attempt whose characteristic the rule fixes. */
export class Attempt {
  @CharacterId() character!: string;
  @FromSheet('professions', { optional: true }) profession?: string;
  @Flag() borderline?: boolean;
  @Int({ min: -1000, max: 1000, optional: true }) modifier?: number;
  @Int({ min: 0, max: 1000, optional: true }) actionDice?: number;
  @Int({ min: 0, max: 1000, optional: true, description: 'As many as are left, when left out.' })
  legendaryDice?: number;
  @OneOf(TAGS, { list: true, optional: true }) tags?: Tag[];
  @FromSheet('talents', { list: true, optional: true }) talents?: string[];
  @FromSheet('items', { optional: true, description: 'Loot put to its main use.' }) item?: string;
  @Flag({ description: 'Buys the highest result.' }) spendLuck?: boolean;
}

export class FreeAttempt extends Attempt {
  @OneOf(CHARACTERISTICS) characteristic!: Characteristic;
}

const WHO_AND_WHAT = ['character', 'characteristic', 'profession'];

/** True when an attempt makes no choice that is its owner's to make: no dice, modifier, item or luck. */
function isPlain(attempt: Attempt): boolean {
  const says = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value !== false);
  return Object.entries(attempt).every(([field, value]) => WHO_AND_WHAT.includes(field) || !says(value));
}

/** A player may call for the other side's roll, but not choose its dice. */
export function playerAgainst(state: DispariState, mine: Attempt, theirs: Attempt): string[] | false {
  return isPlain(theirs) ? playerOf(state, mine.character) : playerOf(state, mine.character, theirs.character);
}

/** For a contest that either side may send: the player characters' players, as long as any NPC's attempt is plain. */
export function playersOn(state: DispariState, ...sides: Attempt[]): string[] | false {
  const players = sides.filter((side) => characterOn(state, side.character)?.kind !== 'npc' || !isPlain(side));
  return players.length > 0 && playerOf(state, ...players.map(({ character }) => character));
}
