import { z } from 'zod';
import type { LoreKind, ThreadKind } from '#campaign';
import { Id, Int, Name, OneOf, Text } from '#ruleset';
import { PAGE_SIZE, TableView } from '../common.js';
import type { Routes } from '../route.js';
import { KNOWN, runs } from '../runs.js';
import { listOf, named, pageOf } from '../schema.js';
import { AsOf } from './sheets.js';

const loreKind = z.enum(['person', 'place', 'faction', 'item', 'other']) satisfies z.ZodType<LoreKind>;
const threadKind = z.enum(['quest', 'promise', 'debt', 'mystery']) satisfies z.ZodType<ThreadKind>;

export const Sighting = named('Sighting', z.object({ seq: z.int(), session: z.int().nullable() }));
export type Sighting = z.infer<typeof Sighting>;

const ref = { id: z.string(), kind: loreKind, name: z.string() };
export const LoreRef = named('LoreRef', z.object(ref));
export type LoreRef = z.infer<typeof LoreRef>;

export const ThreadView = named(
  'Thread',
  z.object({
    id: z.string(),
    kind: threadKind,
    title: z.string(),
    status: z.enum(['open', 'closed']),
    text: z.string().nullable(),
    about: z.array(LoreRef),
    amount: z.int().nullable(),
    outstanding: z.int().nullable(),
    outcome: z.string().nullable(),
    /** Whether the table does not know of it. */
    secret: z.boolean(),
    opened: Sighting,
    touched: Sighting,
    closed: Sighting.nullable(),
    updates: z.array(
      z.object({ ...Sighting.shape, text: z.string().nullable(), paid: z.int().nullable(), secret: z.boolean() }),
    ),
  }),
);
export type ThreadView = z.infer<typeof ThreadView>;

export const LoreView = named(
  'Lore',
  z.object({
    ...ref,
    aliases: z.array(z.string()),
    text: z.string().nullable(),
    character: z.string().nullable(),
    firstSeen: Sighting.nullable(),
    lastSeen: Sighting.nullable(),
  }),
);
export type LoreView = z.infer<typeof LoreView>;

export const LoreDetail = named(
  'LoreDetail',
  z.object({
    ...LoreView.shape,
    /** Who and what else is in its latest mentions. */
    company: z.array(z.object({ ...ref, times: z.int() })),
    threads: z.array(ThreadView),
    /** For a GM. `known` is the page as the table has it, from which any public change must start. */
    gm: z.object({ secretText: z.string().nullable(), known: LoreView.nullable() }).optional(),
  }),
);
export type LoreDetail = z.infer<typeof LoreDetail>;

export const LoreName = named(
  'LoreName',
  z.object({
    ...ref,
    names: z.array(z.string()),
    /** For a GM: those of `names` that the table does not know for this page. */
    secretNames: z.array(z.string()),
    dismissed: z.array(z.int()),
  }),
);
export type LoreName = z.infer<typeof LoreName>;

export const Found = named(
  'Found',
  z.object({
    lore: z.array(LoreView),
    threads: z.array(ThreadView),
    items: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        quantity: z.int(),
        /** Null for the party's stash. */
        holder: z.object({ id: z.string(), name: z.string() }).nullable(),
      }),
    ),
    sessions: z.array(z.object({ number: z.int(), title: z.string().nullable() })),
  }),
);
export type Found = z.infer<typeof Found>;

export class LoreMoment extends AsOf {
  @TableView() view?: 'table';
}

export class LoreFilter extends LoreMoment {
  @OneOf(loreKind.options, { optional: true }) kind?: LoreKind;
  @OneOf(['written', 'all'], { default: 'written', description: 'With all, every character is listed too.' })
  pages?: 'written' | 'all';
  @Int({ min: 0, optional: true, description: 'How many to skip, in the order of their names.' }) skip?: number;
  @Int({ min: 1, max: 1000, default: PAGE_SIZE }) limit?: number;
}

export class ThreadFilter extends LoreMoment {
  @OneOf(['open', 'closed'], { optional: true }) status?: 'open' | 'closed';
  @OneOf(threadKind.options, { optional: true }) kind?: ThreadKind;
  @Id({ optional: true, description: 'A page or a character.' }) about?: string;
  @OneOf(['opened', 'untouched'], { default: 'opened', description: 'The oldest first, or the longest untouched.' })
  order?: 'opened' | 'untouched';
}

export class SearchQuery {
  @Name({ optional: true, description: 'Words, as for the timeline.' }) q?: string;
}

export class NamesFilter extends LoreMoment {
  @Text(KNOWN) known?: string;
}

export const loreRoutes = {
  'GET /v1/campaigns/{campaign}/lore': {
    id: 'Lore.list',
    access: 'member',
    summary: 'People, places, factions and things, by name',
    query: LoreFilter,
    answer: pageOf(LoreView),
  },
  'GET /v1/campaigns/{campaign}/lore/{lore}': {
    id: 'Lore.get',
    access: 'member',
    summary: 'One page of lore, or a character’s',
    query: LoreMoment,
    answer: LoreDetail,
  },
  'GET /v1/campaigns/{campaign}/names': {
    id: 'Lore.names',
    access: 'member',
    summary: 'The names by which each page is mentioned',
    query: NamesFilter,
    answer: z.object({ items: z.array(LoreName), runs }),
  },
  'GET /v1/campaigns/{campaign}/threads': {
    id: 'Lore.threads',
    access: 'member',
    summary: 'Quests, promises, debts and mysteries',
    query: ThreadFilter,
    answer: listOf(ThreadView),
  },
  'GET /v1/campaigns/{campaign}/search': {
    id: 'Lore.search',
    access: 'member',
    summary: 'The pages, threads, items and sessions that match some words',
    query: SearchQuery,
    answer: Found,
  },
} satisfies Routes;
