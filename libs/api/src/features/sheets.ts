import { z } from 'zod';
import { Int, type Sheet, Text } from '#ruleset';
import { characterKind, figureChange, Paging, SEQ } from '../common.js';
import type { Routes } from '../route.js';
import { KNOWN, runs } from '../runs.js';
import { anyJson, named, openObject, pageOf } from '../schema.js';

/** The fields that every game's sheet has; the rest are the game's own. */
export const sheet: z.ZodType<Sheet> = named(
  'Sheet',
  z
    .object({
      id: z.string(),
      name: z.string(),
      kind: characterKind,
      conditions: z.array(z.string()),
      money: z.int(),
      items: z.array(openObject()),
      retired: z.boolean(),
    })
    .catchall(anyJson)
    .meta({ additionalProperties: true }),
);

export const Sheets = z.object({
  items: z.array(sheet),
  /** The party's stash at the same moment. */
  party: z.object({ money: z.int(), items: z.array(openObject()) }),
  runs,
});
export type Sheets = z.infer<typeof Sheets>;

export const HistoryItem = named('HistoryItem', z.object({ seq: z.int(), ...figureChange }));
export type HistoryItem = z.infer<typeof HistoryItem>;

export class AsOf {
  @Int({ ...SEQ, min: 1, description: 'As it stood just after this entry; now, when left out.' }) at?: number;
}

export class SheetsFilter extends AsOf {
  @Text(KNOWN) known?: string;
}

export class HistoryFilter extends Paging {
  @Text({ optional: true, description: 'A figure such as wounds, or a group of them such as professions.' })
  field?: string;
}

export const sheetRoutes = {
  'GET /v1/campaigns/{campaign}/characters': {
    id: 'Sheets.list',
    access: 'member',
    summary: 'The sheets, now or as of any entry',
    query: SheetsFilter,
    answer: Sheets,
  },
  'GET /v1/campaigns/{campaign}/characters/{character}': {
    id: 'Sheets.get',
    access: 'member',
    summary: 'One sheet, now or as of any entry',
    query: AsOf,
    answer: sheet,
  },
  'GET /v1/campaigns/{campaign}/characters/{character}/history': {
    id: 'Sheets.history',
    access: 'member',
    summary: 'Every change to a figure, oldest first',
    query: HistoryFilter,
    answer: pageOf(HistoryItem),
  },
} satisfies Routes;
