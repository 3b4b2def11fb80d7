import { READ_MODELS } from '../models/index.js';

/** Models that are being made again. `seq` is how far they have come, or null while their old rows are deleted. */
export interface Backfill {
  names: string[];
  seq: number | null;
}

export interface ModelProgress {
  versions?: Record<string, number>;
  backfill?: Backfill;
}

/** A projection's `models` column, when it has this build's versions. */
export function modelProgress(backfill?: Backfill): string {
  const versions = Object.fromEntries(READ_MODELS.map(({ name, version }) => [name, version]));
  return JSON.stringify({ versions, backfill } satisfies ModelProgress);
}

/** What a projection with this `models` column must make again. A backfill under way starts over if others join it. */
export function backfillFor(models: string): Backfill {
  const { versions = {}, backfill = { names: [], seq: null } } = JSON.parse(models) as ModelProgress;
  const stale = READ_MODELS.filter(({ name, version }) => versions[name] !== version).map(({ name }) => name);
  return stale.length === 0 ? backfill : { names: [...new Set([...backfill.names, ...stale])], seq: null };
}
