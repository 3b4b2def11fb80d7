import { createContext, use } from 'react';
import type { Json, JsonObject, Locale } from '#api';
import { translate } from '#i18n';
import { OwnGame, problemsOf } from '#rules-custom';
import { check, Refusal } from '#ruleset';
import { valueAt } from '../forms/index.js';

/** The game as it is being edited. Paths are dotted: `rolls.0.outcomes.1.when`. */
export interface Draft {
  game: OwnGame;
  /** The game that the campaign plays now. */
  saved: OwnGame;
  /** What is wrong, by path. */
  faults: ReadonlyMap<string, string>;
  /** Makes several changes at once. `undefined` removes a field. */
  set(this: void, changes: Record<string, unknown>): void;
}

export const DraftContext = createContext<Draft | undefined>(undefined);

export function useDraft(): Draft {
  return use(DraftContext)!;
}

export const asJson = (game: OwnGame): JsonObject => game as unknown as JsonObject;

export const partAt = (game: OwnGame, path: string): Json | undefined => valueAt(asJson(game), path);

/** The paths of the fields that are there but empty. An optional field that is emptied is removed instead. */
function blanksIn(value: unknown, path: string): string[] {
  if (typeof value === 'string') return value.trim() ? [] : [path];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => blanksIn(inner, path ? `${path}.${key}` : key));
}

/** All that the ledger would refuse, found by the code that it uses itself. */
export function faultsOf(game: OwnGame, language: Locale, needed: string): Map<string, string> {
  const faults = new Map(problemsOf(game).map(({ path, words }) => [path, translate(words, language)]));
  try {
    check(OwnGame, game);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    faults.set(error.details.field ?? '', translate(error.words, language));
  }
  for (const path of blanksIn(game, '')) faults.set(path, needed);
  return faults;
}

export const faultsUnder = (faults: Draft['faults'], path: string): number =>
  [...faults.keys()].filter((each) => each === path || each.startsWith(`${path}.`)).length;
