import { z } from 'zod';
import type { Disclosure, Envelope, Preview } from '#campaign';
import type { Odds } from '#dice';
import { rollRequest } from '../common.js';
import type { Routes } from '../route.js';
import { type FieldsOf, fromServer, named } from '../schema.js';
import { change, TimelineItem } from './entries.js';

const command = fromServer<Envelope>('Command');
const odds = z.object({ success: z.number(), tie: z.number(), failure: z.number() } satisfies FieldsOf<Odds>);

const disclosure = z.object({
  secret: z.boolean(),
  sheets: z.array(z.string()),
  stash: z.boolean(),
  clock: z.boolean(),
  npcs: z.array(z.string()),
} satisfies FieldsOf<Disclosure>);

const preview = named(
  'Preview',
  z.object({
    rolls: z.array(rollRequest.extend({ title: z.string() })),
    odds: odds.optional(),
    oddsOf: z.object({ id: z.string(), name: z.string() }).optional(),
    redoes: z.int().optional(),
    totals: z.array(z.object({ total: z.int(), chance: z.number() })).nullish(),
    warnings: z.array(z.string()).optional(),
    explanation: z.array(z.string()),
    becomes: z.string().optional(),
    changes: z.array(change).optional(),
    affected: z.array(z.object({ seq: z.int(), reason: z.string() })).optional(),
    discloses: disclosure.optional(),
  } satisfies FieldsOf<Preview>),
);

export const commandRoutes = {
  'POST /v1/campaigns/{campaign}/commands': {
    id: 'Commands.send',
    access: 'member',
    summary: 'Send a command; its entry is durable when it is answered',
    status: 201,
    headers: {
      'idempotency-key': 'Makes a retry safe for ever.',
      'if-match': 'The seq that must still be the head, such as "12".',
    },
    body: command,
    answer: TimelineItem,
  },
  'POST /v1/campaigns/{campaign}/commands/preview': {
    id: 'Commands.preview',
    access: 'member',
    summary: 'The dice, odds and effects of a command, storing nothing',
    onlyReads: true,
    body: command,
    answer: preview,
  },
} satisfies Routes;
