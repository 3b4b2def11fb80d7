import { z } from 'zod';
import type { Combatant, PendingAttack } from '#ruleset';
import { characterKind } from '../common.js';
import type { Routes } from '../route.js';
import { KnownRuns, runs } from '../runs.js';
import { type FieldsOf, named, openObject } from '../schema.js';

const CastMember = z.object({ id: z.string(), name: z.string(), kind: characterKind });
export type CastMember = z.infer<typeof CastMember>;

const combatant = z.object({
  character: z.string(),
  initiative: z.union([z.number(), z.string()]).optional(),
  diceLeft: z.int().optional(),
  figures: openObject<Record<string, number | string>>().optional(),
} satisfies FieldsOf<Combatant>);

const pendingAttack = z.object({
  entry: z.int(),
  /** Null for an attack declared in secret, which only the GM and its target's player are told of. */
  attacker: z.string().nullable(),
  target: z.string(),
  answer: z.object({ command: z.string(), data: openObject(), ask: z.array(z.string()) }),
} satisfies FieldsOf<Omit<PendingAttack, 'attacker'> & { attacker: string | null }>);

export const SceneView = named(
  'Scene',
  z.object({
    active: z.boolean(),
    round: z.int().nullable(),
    note: z.string().nullable(),
    /** Ids, in the order of acting. */
    order: z.array(z.string()),
    combatants: z.array(combatant.extend({ name: z.string(), kind: characterKind })),
    pending: z.array(pendingAttack),
    /** Every character that the reader knows of, in a scene or not. The table knows an NPC once a public entry names it. */
    cast: z.array(CastMember),
    /** The ids of the player characters, and of the NPCs who are in play since a fight or a session last ended. */
    onStage: z.array(z.string()),
    /** The NPCs of the cast whose names the table has not heard. Only a GM's has any. */
    unheardOf: z.array(z.string()),
    runs,
  }),
);
export type SceneView = z.infer<typeof SceneView>;

export const sceneRoutes = {
  'GET /v1/campaigns/{campaign}/scene': {
    id: 'Timeline.scene',
    access: 'member',
    summary: 'The round, the order, dice left and attacks that await a defence',
    query: KnownRuns,
    answer: SceneView,
  },
} satisfies Routes;
