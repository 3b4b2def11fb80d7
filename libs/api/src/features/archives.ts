import { z } from 'zod';
import { Name, OneOf } from '#ruleset';
import { head } from '../common.js';
import type { Routes } from '../route.js';
import { listOf } from '../schema.js';

export const JSON_LINES = 'application/x-ndjson';

const Finding = z.object({ seq: z.int(), kind: z.string(), detail: z.string() });
export type Finding = z.infer<typeof Finding>;

/** An audit's result. `mastro verify --json` prints the same. */
const Verdict = z.object({
  /** The verdict in plain words. */
  summary: z.string(),
  ok: z.boolean(),
  entries: z.int(),
  /** Decided again on all that the rules needed. With the next two, it adds up to `entries`. */
  fullyChecked: z.int(),
  /** Decided again on sheets that a redacted entry may have changed. */
  partlyChecked: z.int(),
  unchecked: z.int(),
  problems: z.array(Finding),
  warnings: z.array(Finding),
  /** `seq:hash` of the last entry. */
  receipt: z.string().nullable(),
});
export type Verdict = z.infer<typeof Verdict>;

export const Restored = z.object({ id: z.string(), head });
export type Restored = z.infer<typeof Restored>;

const Imported = Restored.extend({ unchecked: z.int(), warnings: z.array(Finding) });
export type Imported = z.infer<typeof Imported>;

export class Verification {
  @Name({ optional: true, description: 'SEQ:HASH of an entry. The audit fails unless the ledger still has it.' })
  receipt?: string;
  @OneOf(['entries'], { optional: true, description: 'Quicker: leaves out the check of sheets, lists and reports.' })
  only?: 'entries';
}

export class Deletion {
  @Name({ optional: true, description: 'The campaign’s id again. Without it nothing is deleted.' }) confirm?: string;
}

export class Restoration {
  @Name({ optional: true, description: 'The id of the one campaign to restore. Without it, all are.' })
  campaign?: string;
}

export const archiveRoutes = {
  'GET /v1/campaigns/{campaign}/verify': {
    id: 'Archives.verify',
    access: 'member',
    summary: 'Audit the whole ledger, secrets included: the chain, the dice, the rules, and what is served of it',
    query: Verification,
    answer: Verdict,
  },
  'GET /v1/campaigns/{campaign}/export': {
    id: 'Archives.export',
    access: 'member',
    summary: 'The campaign’s archive, in the caller’s view',
    produces: [JSON_LINES],
  },
  'GET /v1/campaigns/{campaign}/evidence': {
    id: 'Archives.evidence',
    access: 'member',
    summary: 'The archive as it is stored, in the caller’s view, even when entries are damaged or missing',
    produces: [JSON_LINES],
  },
  'GET /v1/campaigns/{campaign}/receipts/{seq}': {
    id: 'Archives.receipt',
    access: 'member',
    summary: 'The hash that an entry has now, to compare with a receipt. It is null if there is no such sound entry',
    answer: z.object({ seq: z.int(), hash: z.string().nullable() }),
  },
  'DELETE /v1/campaigns/{campaign}': {
    id: 'Archives.delete',
    access: 'owner',
    summary: 'Delete a campaign, having saved its archive in the data folder',
    status: 204,
    query: Deletion,
  },
  'POST /v1/import': {
    id: 'Archives.import',
    access: 'owner',
    summary: 'Audit an archive and take it in: all of it or none',
    status: 201,
    upload: JSON_LINES,
    answer: Imported,
  },
  'GET /v1/backup': {
    id: 'Archives.backup',
    access: 'owner',
    summary: 'Every sound campaign, with its members and their access. The header Mastro-Left-Out names the others',
    produces: [JSON_LINES],
  },
  'POST /v1/restore': {
    id: 'Archives.restore',
    access: 'owner',
    summary: 'Take in a backup, or one campaign of it: all that was asked for or nothing',
    query: Restoration,
    status: 201,
    upload: JSON_LINES,
    answer: listOf(Restored),
  },
} satisfies Routes;
