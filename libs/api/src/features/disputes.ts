import { z } from 'zod';
import type { Routes } from '../route.js';
import { listOf, named, timestamp } from '../schema.js';

const DisputeRemark = z.object({ seq: z.int(), by: z.string(), text: z.string(), at: timestamp });
export type DisputeRemark = z.infer<typeof DisputeRemark>;

export const DisputeView = named(
  'Dispute',
  z.object({
    id: z.int(),
    entry: z.int(),
    status: z.enum(['open', 'upheld', 'rejected']),
    opening: DisputeRemark,
    comments: z.array(DisputeRemark),
    ruling: DisputeRemark.nullable(),
  }),
);
export type DisputeView = z.infer<typeof DisputeView>;

export const disputeRoutes = {
  'GET /v1/campaigns/{campaign}/disputes': {
    id: 'Timeline.disputes',
    access: 'member',
    summary: 'The disputes, with their comments and rulings',
    answer: listOf(DisputeView),
  },
} satisfies Routes;
