import { z } from 'zod';
import type { Change, EntryView, RedactedEntry, RollView } from '#campaign';
import type { Roll, GivenRoll } from '#dice';
import type { GameEvent } from '#ruleset';
import { figureChange, gameTime, role, rollRequest } from '../common.js';
import { type FieldsOf, fromServer, named, openObject, timestamp } from '../schema.js';

const chainLink = {
  format: z.int(),
  seq: z.int(),
  prevHash: z.string(),
  bodyHash: z.string(),
  nextSeedHash: z.string(),
  hash: z.string(),
};

const sentCommand = z.object({ type: z.string(), data: openObject() });

export const change = named('Change', z.object({ character: z.string(), ...figureChange } satisfies FieldsOf<Change>));

const faces = z
  .custom<Roll['faces']>()
  .meta({ type: 'array', items: { anyOf: [{ type: 'integer' }, { type: 'string' }] } });

const rollView = named(
  'Roll',
  z.object({
    ...rollRequest.shape,
    faces,
    total: z.int().nullable(),
    source: z.enum(['table', 'ledger', 'imported']),
    title: z.string(),
    kept: z.boolean().optional(),
    value: z.int().optional(),
    dropped: z.array(z.int()).optional(),
  } satisfies FieldsOf<RollView>),
);

export const entryView = named(
  'Entry',
  z.object({
    ...chainLink,
    recordedAt: timestamp,
    playedAt: timestamp.nullable(),
    gameTime,
    session: z.int().nullable(),
    addedLater: z.boolean(),
    actor: z.object({ id: z.string(), name: z.string(), role }),
    command: sentCommand,
    note: z.string().nullable(),
    secret: z.boolean(),
    revealed: z.boolean(),
    diary: z.boolean(),
    starred: z.boolean(),
    waive: z.string().optional(),
    nonce: z.string().optional(),
    rolls: z.array(rollView),
    setAside: openObject<Record<string, GivenRoll>>().optional(),
    events: z.array(fromServer<GameEvent>('Event')),
    characters: z.array(z.object({ id: z.string(), name: z.string() })),
    summary: z.string(),
    explanation: z.array(z.string()),
    changes: z.array(change),
    replaces: z.array(z.int()),
    restores: z.array(z.int()),
    redone: sentCommand.optional(),
    redoneRolls: z.array(rollView).optional(),
    place: z.int(),
    voidedBy: z.int().nullable(),
  } satisfies FieldsOf<EntryView>),
);

const redactedEntry = named(
  'RedactedEntry',
  z.object({ ...chainLink, redacted: z.literal(true) } satisfies FieldsOf<RedactedEntry>),
);

export const TimelineItem = named('TimelineItem', z.union([entryView, redactedEntry]));
export type TimelineItem = z.infer<typeof TimelineItem>;
