import { SPEAKER } from '#campaign';
import type { RollKind } from '#dice';
import type { Query } from '../../visibility/visible-rows.js';
import { fairDie, type Handful, type Luck, luckOf, roughLuckOf } from './chance.js';

/** `rollerOf` in SQL, for a roll `r` of an entry `e`. */
export const ROLLER = `coalesce('${SPEAKER}' || r.speaker, e.actor)`;

/** Rolls of one actor, source and sort of die. */
export interface RollGroup {
  actor: string;
  source: string;
  kind: string;
  sides: number;
  rolls: number;
  voided: number;
  dice: number;
  total: number;
}

/** Sums a query of rolls into `RollGroup`s. Cards have no total, so no luck. */
export function grouped(rolls: Query, isVoided = 'e.voided_by IS NOT NULL'): Query {
  const sum = (what: string): string => `CAST(sum(${what}) AS double precision)`;
  const shared = { actor: ROLLER, source: 'r.source', kind: 'r.kind', sides: 'r.sides' };
  for (const [name, column] of Object.entries(shared)) rolls.addSelect(column, name).addGroupBy(column);
  return rolls
    .addSelect(sum('1'), 'rolls')
    .addSelect(sum('r.count'), 'dice')
    .addSelect(sum('r.total'), 'total')
    .addSelect(sum(`CASE WHEN ${isVoided} THEN 1 ELSE 0 END`), 'voided')
    .andWhere('r.total IS NOT NULL');
}

export interface Tally {
  actor: string;
  source: string;
  rolls: number;
  voided: number;
  total: number;
  expected: number;
  variance: number;
  /** Null once there are more than `MOST_SORTS`. */
  handful: Handful | null;
}

/** Every roll works its roller's luck out again, so that must stay cheap whatever they have rolled. */
export const MOST_SORTS = 32;

/** Groups of rolls added up by actor and source. */
export class Tallies {
  private readonly tallies = new Map<string, Tally>();

  add({ actor, source, kind, sides, rolls, voided, dice, total }: RollGroup): void {
    const key = `${actor} ${source}`;
    const none = { rolls: 0, voided: 0, total: 0, expected: 0, variance: 0, handful: {} };
    const tally = this.tallies.get(key) ?? { actor, source, ...none };
    this.tallies.set(key, tally);
    const die = fairDie(kind as RollKind, sides);
    const handful = dice > 0 ? { [`${kind}:${sides}`]: dice } : {};
    addTo(tally, { rolls, voided, total, expected: dice * die.mean, variance: dice * die.variance, handful });
  }

  get all(): Tally[] {
    return [...this.tallies.values()];
  }
}

export function addTo(tally: Tally, more: Omit<Tally, 'actor' | 'source'>): void {
  tally.rolls += more.rolls;
  tally.voided += more.voided;
  tally.total += more.total;
  tally.expected += more.expected;
  tally.variance += more.variance;
  const { handful } = tally;
  if (!handful) return;
  for (const [sort, count] of Object.entries(more.handful ?? {})) handful[sort] = (handful[sort] ?? 0) + count;
  if (!more.handful || Object.keys(handful).length > MOST_SORTS) tally.handful = null;
}

export const luckIn = ({ handful, expected, variance, total }: Tally): Luck =>
  handful ? luckOf(handful, total) : roughLuckOf(expected, variance, total);
