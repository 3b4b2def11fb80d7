import { z } from 'zod';
import { CharacterId, Int, Name, Text } from '#ruleset';
import type { Routes } from '../route.js';
import { named } from '../schema.js';
import { change } from './entries.js';

export class WriteUp {
  @Name({ description: 'When it was played, written as for playedAt.' }) date!: string;
  @Name({ optional: true }) title?: string;
  @Int({ min: 1, optional: true, description: 'The next, when left out.' }) number?: number;
  @CharacterId({ list: { unique: true }, optional: true, description: 'Everyone, when left out.' }) present?: string[];
  @Text({ maxLength: 100_000, description: 'The notes, as they were typed or pasted.' }) text!: string;
  @Name({ list: { max: 500 }, optional: true, description: 'The keys of the preview’s entries that are to be notes.' })
  asNotes?: string[];
  @Int({ min: 1, max: 2 ** 31 - 1, optional: true, description: 'The preview’s head, which must still be the head.' })
  head?: number;
}

const item = z.object({
  kind: z.enum(['start', 'note', 'entry', 'end']),
  line: z.int().optional(),
  text: z.string().optional(),
  /** Only a line that can be either an entry or a note has one. */
  key: z.string().optional(),
  secret: z.boolean(),
  summary: z.string().optional(),
  changes: z.array(change),
  /** The party's money, if it changes. */
  stash: z.object({ from: z.int(), to: z.int() }).optional(),
  /** The ledger rolls for it, and does so again when it is entered. */
  ledgerRolls: z.boolean().optional(),
  /** What was assumed, or why a line that looks like an entry is a note. */
  remarks: z.array(z.string()),
  refusal: z.object({ code: z.string(), message: z.string() }).optional(),
});
export type WriteUpItem = z.infer<typeof item>;

const trial = named(
  'WriteUpTrial',
  z.object({
    head: z.int(),
    items: z.array(item),
    /** The session that was already entered under this Idempotency-Key. There are then no items. */
    enteredAs: z.int().optional(),
  }),
);
export type WriteUpTrial = z.infer<typeof trial>;

const entered = z.object({ session: z.int(), firstSeq: z.int() });
export type WriteUpEntered = z.infer<typeof entered>;

export const writeUpRoutes = {
  'POST /v1/campaigns/{campaign}/write-up': {
    id: 'WriteUp.enter',
    access: 'gm',
    summary: 'Enter a whole session from its notes: all of it, or none',
    status: 201,
    headers: { 'idempotency-key': 'Makes a retry safe for ever.' },
    body: WriteUp,
    answer: entered,
  },
  'POST /v1/campaigns/{campaign}/write-up/preview': {
    id: 'WriteUp.preview',
    access: 'gm',
    summary: 'The entries that a session’s notes would make, and their effects, storing nothing',
    onlyReads: true,
    headers: { 'idempotency-key': 'Asks whether a session was entered under it.' },
    body: WriteUp,
    answer: trial,
  },
} satisfies Routes;
