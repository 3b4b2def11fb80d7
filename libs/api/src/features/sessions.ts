import { z } from 'zod';
import { Id, Int, OneOf } from '#ruleset';
import { figureChange, TableView } from '../common.js';
import type { Routes } from '../route.js';
import { listOf, named, timestamp } from '../schema.js';

export const SessionView = named(
  'Session',
  z.object({
    number: z.int(),
    title: z.string().nullable(),
    firstSeq: z.int(),
    /** For the running session, the head. */
    lastSeq: z.int(),
    startedAt: timestamp,
    endedAt: timestamp.nullable(),
    /** The day on which it was played, in the campaign's time zone, as `2026-03-07`. */
    date: z.string(),
    summary: z.string().nullable(),
    /** The entries after `lastSeq` that were added to it later, and stand. */
    addedLater: z.array(z.int()),
    /** Null when everyone was. */
    present: z.array(z.string()).nullable(),
  }),
);
export type SessionView = z.infer<typeof SessionView>;

const RecapLine = z.object({ seq: z.int(), text: z.string() });
export type RecapLine = z.infer<typeof RecapLine>;

export const Recap = named(
  'Recap',
  z.object({
    /** The first of `sessions`. */
    session: SessionView,
    sessions: z.array(SessionView),
    starred: z.array(RecapLine),
    deaths: z.array(RecapLine),
    threads: z.array(RecapLine),
    lastScene: z.array(RecapLine),
    notes: z.array(RecapLine),
    turningPoints: z.array(RecapLine),
    loot: z.array(RecapLine),
    changes: z.array(z.object({ character: z.string(), name: z.string(), label: z.string(), ...figureChange })),
    /** The lines above in the order in which they are read, each told once. */
    parts: z.array(z.object({ id: z.string(), heading: z.string(), lines: z.array(RecapLine) })),
    /** With `format=markdown`, this text is the whole answer. */
    markdown: z.string(),
  }),
);
export type Recap = z.infer<typeof Recap>;

export class RecapQuery {
  @Id({ optional: true, description: 'Only what concerns this character.' }) character?: string;
  @Int({ min: 1, optional: true, description: 'A later session, to cover every one up to it.' }) to?: number;
  @OneOf(['json', 'markdown'], { default: 'json' }) format?: 'json' | 'markdown';
  @TableView() view?: 'table';
}

export const sessionRoutes = {
  'GET /v1/campaigns/{campaign}/sessions': {
    id: 'Timeline.sessions',
    access: 'member',
    summary: 'The sessions, the running one included',
    answer: listOf(SessionView),
  },
  'GET /v1/campaigns/{campaign}/sessions/{number}/recap': {
    id: 'Reports.recap',
    access: 'member',
    summary: 'What happened in a session or several, short enough for a chat',
    params: { number: z.int() },
    query: RecapQuery,
    answer: Recap,
    produces: ['text/markdown'],
  },
} satisfies Routes;
