import { z } from 'zod';
import { role } from '../common.js';
import type { Routes } from '../route.js';
import { named } from '../schema.js';

export const Me = named(
  'Me',
  z.object({
    id: z.string(),
    name: z.string(),
    role,
    owner: z.boolean(),
    /** A member's one campaign. */
    campaign: z.string().nullable(),
    characters: z.array(z.string()),
    /** Where phones on the same network reach the server; empty unless it was started with `--lan`. */
    lanUrls: z.array(z.string()),
    /** For the owner of a server on KurrentDB: the command lines that erase what deletions have left there. */
    purgeCommands: z.array(z.string()).optional(),
  }),
);
export type Me = z.infer<typeof Me>;

/** Something wrong that still lets the server answer. Anyone may read it, so it names no campaign and no member. */
const HealthWarning = z.object({ code: z.string(), detail: z.string() });
export type HealthWarning = z.infer<typeof HealthWarning>;

const HealthReport = z.object({
  status: z.enum(['ok', 'degraded']),
  version: z.string(),
  warnings: z.array(HealthWarning).optional(),
});
export type HealthReport = z.infer<typeof HealthReport>;

export const systemRoutes = {
  'GET /health': {
    id: 'System.health',
    access: 'anyone',
    summary: '200 when every store answers, with warnings if something is amiss; otherwise 503',
    answer: HealthReport,
  },
  'GET /metrics': {
    id: 'System.metrics',
    access: 'anyone',
    summary: 'Figures for Prometheus, with nothing of any campaign',
    produces: ['text/plain'],
  },
  'GET /v1/me': { id: 'System.me', access: 'member', summary: 'Whose token this is', answer: Me },
} satisfies Routes;
