import { z } from 'zod';
import type { Routes } from '../route.js';
import { named } from '../schema.js';
import { TimelineItem } from './entries.js';
import { LoreRef, Sighting, ThreadView } from './lore.js';
import { SessionView } from './sessions.js';

export const Home = named(
  'Home',
  z.object({
    /** The latest session that has ended. */
    previously: SessionView.nullable(),
    /** Its last notes, oldest first. */
    lastScene: z.array(TimelineItem),
    /** For a player: the sessions that have ended since any of their characters was present, oldest first. */
    missed: z.array(SessionView),
    /** The latest starred moments, latest first. */
    starred: z.array(TimelineItem),
    /** The open threads that were touched last, and how many are open in all. */
    threads: z.array(ThreadView),
    openThreads: z.int(),
    met: z.array(z.object({ ...LoreRef.shape, lastSeen: Sighting })),
    /** The player characters who are still in the story. */
    party: z.array(z.object({ id: z.string(), name: z.string(), money: z.int(), conditions: z.array(z.string()) })),
  }),
);
export type Home = z.infer<typeof Home>;

export const homeRoutes = {
  'GET /v1/campaigns/{campaign}/home': {
    id: 'Timeline.home',
    access: 'member',
    summary: 'Where the story stands, and what a player has missed',
    answer: Home,
  },
} satisfies Routes;
