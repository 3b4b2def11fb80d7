import type { Handful } from './chance.js';

/** Rolls of one actor, source and sort of die. */
export interface Pile {
  actor: string;
  source: string;
  kind: string;
  sides: number;
  rolls: number;
  voided: number;
  dice: number;
  total: number;
}

/** The SQL that sorts rolls `r` of entries `e` into piles. Cards have no total, and so no luck. */
export function pilesWhere(condition: string): string {
  const sum = (what: string): string => `CAST(sum(${what}) AS double precision)`;
  return `SELECT e.actor, r.source, r.kind, r.sides, ${sum('1')} AS rolls, ${sum('r.count')} AS dice,
      ${sum('r.total')} AS total, ${sum('CASE WHEN e.voided_by IS NULL THEN 0 ELSE 1 END')} AS voided
    FROM projected_rolls r CROSS JOIN projected_entries e
    WHERE ${condition} AND e.projection = r.projection AND e.seq = r.seq AND r.total IS NOT NULL
    GROUP BY e.actor, r.source, r.kind, r.sides`;
}

export interface Tally {
  actor: string;
  source: string;
  rolls: number;
  voided: number;
  total: number;
  handful: Handful;
}

/** Piles added up by actor and source. */
export class Tallies {
  private readonly tallies = new Map<string, Tally>();

  add({ actor, source, kind, sides, rolls, voided, dice, total }: Pile): void {
    const key = `${actor} ${source}`;
    const tally = this.tallies.get(key) ?? { actor, source, rolls: 0, voided: 0, total: 0, handful: {} };
    this.tallies.set(key, tally);
    addTo(tally, { rolls, voided, total, handful: dice > 0 ? { [`${kind}:${sides}`]: dice } : {} });
  }

  get all(): Tally[] {
    return [...this.tallies.values()];
  }
}

export function addTo(tally: Tally, more: Omit<Tally, 'actor' | 'source'>): void {
  tally.rolls += more.rolls;
  tally.voided += more.voided;
  tally.total += more.total;
  for (const sort in more.handful) tally.handful[sort] = (tally.handful[sort] ?? 0) + more.handful[sort]!;
}
