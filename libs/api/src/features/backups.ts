import { z } from 'zod';
import { Flag, Id, Name } from '#ruleset';
import { head } from '../common.js';
import type { Routes } from '../route.js';
import { timestamp } from '../schema.js';
import { Restored } from './archives.js';

const SavedCampaign = z.object({
  id: z.string(),
  name: z.string(),
  head,
});
export type SavedCampaign = z.infer<typeof SavedCampaign>;

const BackupView = z.object({
  file: z.string(),
  madeAt: timestamp,
  reason: z.enum(['session', 'daily', 'upgrade', 'manual']),
  /** `incomplete` lacks the campaigns in `leftOut`, or entries that were lost. `single` is one campaign's, after its session. */
  scope: z.enum(['complete', 'incomplete', 'single']),
  bytes: z.int(),
  /** The file does not read back whole, and lists no campaigns. */
  damaged: z.boolean(),
  campaigns: z.array(SavedCampaign),
  leftOut: z.array(z.string()),
});
export type BackupView = z.infer<typeof BackupView>;
export type BackupReason = BackupView['reason'];

const DeletedCampaign = SavedCampaign.extend({ file: z.string(), deletedAt: timestamp });
export type DeletedCampaign = z.infer<typeof DeletedCampaign>;

/** Both lists are newest first. */
const BackupsView = z.object({
  /** Null when automatic backups are turned off. */
  folder: z.string().nullable(),
  /** Why this server's latest attempt failed. */
  failure: z.object({ at: timestamp, detail: z.string() }).nullable(),
  items: z.array(BackupView),
  deleted: z.array(DeletedCampaign),
});
export type BackupsView = z.infer<typeof BackupsView>;

export class Wanted {
  @Name({ description: 'A `file` from the list of backups and deleted campaigns.' }) file!: string;
  @Id() campaign!: string;
  @Flag({ description: 'If a campaign has this id, delete it first. Its archive is kept, as in any deletion.' })
  replace?: boolean;
}

export const backupRoutes = {
  'GET /v1/backups': {
    id: 'Backups.list',
    access: 'owner',
    summary: 'The backups that the server keeps and the campaigns that were deleted, newest first',
    answer: BackupsView,
  },
  'POST /v1/backups': {
    id: 'Backups.add',
    access: 'owner',
    summary: 'Add a backup to those that the server keeps',
    status: 201,
    answer: BackupView,
  },
  'POST /v1/backups/restore': {
    id: 'Backups.restore',
    access: 'owner',
    summary: 'Bring back one campaign from a kept backup, or a deleted one. No other campaign is touched',
    status: 201,
    body: Wanted,
    answer: Restored,
  },
} satisfies Routes;
