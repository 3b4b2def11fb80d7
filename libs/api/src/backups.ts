import type { Head } from '#ledger';

export type BackupReason = 'session' | 'daily' | 'upgrade' | 'manual';

export interface SavedCampaign {
  id: string;
  /** The name that it was founded with. */
  name: string;
  head: Head;
}

/** `POST /v1/backups` gives one. */
export interface BackupView {
  file: string;
  madeAt: string;
  reason: BackupReason;
  /** `incomplete` lacks the damaged campaigns in `leftOut`. `single` is one campaign's, after its session. */
  scope: 'complete' | 'incomplete' | 'single';
  bytes: number;
  /** The file does not read back whole, and lists no campaigns. */
  damaged: boolean;
  campaigns: SavedCampaign[];
  leftOut: string[];
}

export interface DeletedCampaign extends SavedCampaign {
  file: string;
  deletedAt: string;
}

/** `GET /v1/backups`. Both lists are newest first. */
export interface BackupsView {
  /** Null when automatic backups are turned off. */
  folder: string | null;
  /** Why this server's latest attempt failed. */
  failure: { at: string; detail: string } | null;
  items: BackupView[];
  deleted: DeletedCampaign[];
}
