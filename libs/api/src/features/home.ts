import { z } from 'zod';
import type { Routes } from '../route.js';
import { named } from '../schema.js';
import { TimelineItem } from './entries.js';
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
