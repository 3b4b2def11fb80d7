import { z } from 'zod';
import { Id } from '#ruleset';
import { head } from '../common.js';
import type { Routes } from '../route.js';
import { listOf } from '../schema.js';

const LossView = z.object({
  /** `foreign` is a campaign that KurrentDB has, and whose members and dice key this database lacks. */
  kind: z.enum(['missing', 'set-back', 'foreign']),
  id: z.string(),
  name: z.string(),
  /** The furthest that the campaign had come. */
  had: head,
  /** The last of those entries that is still there. */
  keptUpTo: z.int(),
});
export type LossView = z.infer<typeof LossView>;

export class AcceptedLosses {
  @Id({ list: { min: 1, max: 10_000 }, description: 'Ids from the list of losses.' }) campaigns!: string[];
}

export const lossRoutes = {
  'GET /v1/losses': {
    id: 'Losses.list',
    access: 'owner',
    summary: 'The campaigns on which KurrentDB and the SQL database disagree',
    answer: listOf(LossView),
  },
  'POST /v1/losses/accept': {
    id: 'Losses.accept',
    access: 'owner',
    summary: 'End the warnings about these campaigns. A missing one’s members and report links are forgotten',
    status: 204,
    body: AcceptedLosses,
  },
} satisfies Routes;
