import { z } from 'zod';
import { Id, Int } from '#ruleset';
import { PAGE_SIZE, SEQ } from '../common.js';
import type { Routes } from '../route.js';
import { named, pageOf } from '../schema.js';
import { AsOf } from './sheets.js';

/** `place` is where it counts: its own entry or, once that is amended, the entry first made. */
const placed = { seq: z.int(), place: z.int(), session: z.int().nullable() };

export const Movement = named(
  'Movement',
  z.object({
    ...placed,
    kind: z.enum(['handover', 'sheet', 'correction']),
    /** A character or `party`. Null for the world outside: a gift, a find, a purchase. */
    giver: z.string().nullable(),
    giverName: z.string().nullable(),
    receiver: z.string().nullable(),
    receiverName: z.string().nullable(),
    /** The item's id with the giver and with the receiver. Null for money. */
    item: z.string().nullable(),
    receivedAs: z.string().nullable(),
    itemName: z.string().nullable(),
    /** How much money, or how many of the item. */
    units: z.number(),
    command: z.string(),
    reason: z.string().nullable(),
  }),
);
export type Movement = z.infer<typeof Movement>;

/** Without its `movement`, it is what a secret entry did to the balance. */
const PurseLine = z.object({ ...placed, change: z.number(), balance: z.number(), movement: Movement.nullable() });
export type PurseLine = z.infer<typeof PurseLine>;

/** `received - spent + untold` is the `balance`, which is the sheet's money. */
export const Purse = named(
  'Purse',
  z.object({
    holder: z.string(),
    balance: z.number(),
    received: z.number(),
    spent: z.number(),
    untold: z.number(),
    items: z.array(PurseLine),
    next: z.string().nullable(),
  }),
);
export type Purse = z.infer<typeof Purse>;

export class PurseFilter extends AsOf {
  @Id({ default: 'party', description: 'A character, or the party.' }) holder?: string;
  @Int({ ...SEQ, description: 'Only what stands before this seq.' }) before?: number;
  @Int({ min: 1, max: 1000, default: PAGE_SIZE }) limit?: number;
}

export class ItemsFilter extends PurseFilter {
  @Id({ optional: true, description: 'Follows this item of the holder’s through every pair of hands.' }) item?: string;
}

export const treasuryRoutes = {
  'GET /v1/campaigns/{campaign}/treasury': {
    id: 'Treasury.purse',
    access: 'member',
    summary: 'The money that came in and went out, why, and the running balance, newest first',
    query: PurseFilter,
    answer: Purse,
  },
  'GET /v1/campaigns/{campaign}/treasury/items': {
    id: 'Treasury.items',
    access: 'member',
    summary: 'The items that came and went, or one item’s chain of holders, newest first',
    query: ItemsFilter,
    answer: pageOf(Movement),
  },
} satisfies Routes;
