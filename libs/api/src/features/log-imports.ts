import { z } from 'zod';
import { Decimal, Flag, Id, Name, Nested, OneOf } from '#ruleset';
import type { Routes } from '../route.js';
import { named, timestamp } from '../schema.js';
import { JSON_LINES } from './archives.js';

export type { ImportedMessage } from '#campaign';

/** What a log holds. All but `messages` and `known` count only what is new to the campaign. */
export const LogImport = named(
  'LogImport',
  z.object({
    campaign: z.string(),
    name: z.string(),
    dryRun: z.boolean(),
    formats: z.array(z.string()),
    messages: z.int(),
    /** The messages that an earlier import brought in. */
    known: z.int(),
    /** In a dry run, how many would be. */
    added: z.int(),
    secret: z.int(),
    /** Public messages with a part that only the GM could read. */
    gmParts: z.int(),
    rolls: z.int(),
    /** Messages that were longer than an entry can be. */
    cut: z.int(),
    sessions: z.array(
      z.object({ number: z.int(), isNew: z.boolean(), from: timestamp, to: timestamp, messages: z.int() }),
    ),
    /** How many sessions some other gaps would give. */
    gaps: z.array(z.object({ hours: z.number(), sessions: z.int() })),
    speakers: z.array(
      z.object({ name: z.string(), messages: z.int(), rolls: z.int(), character: z.string().nullable() }),
    ),
    skipped: z.array(z.object({ reason: z.string(), count: z.int(), detail: z.string() })),
    warnings: z.array(z.string()),
    /** Whether some messages may be whispers without saying so. */
    hasUnmarkedWhispers: z.boolean(),
  }),
);
export type LogImport = z.infer<typeof LogImport>;

/** With neither `character` nor `create`, the speaker is only a name again. */
export class SpeakerMatch {
  @Name() speaker!: string;
  @Id({ optional: true }) character?: string;
  @OneOf(['pc', 'npc'], { optional: true, description: 'Makes a character of that name.' }) create?: 'pc' | 'npc';
}

export class SpeakerMatches {
  @Nested(SpeakerMatch, { list: { max: 1000 } }) matches!: SpeakerMatch[];
}

export const DEFAULT_GAP_HOURS = 4;

export class LogOptions {
  @Flag({ default: false, description: 'Says what was found, and stores nothing.' }) dryRun?: boolean;
  @Decimal({
    min: 0.1,
    max: 8760,
    default: DEFAULT_GAP_HOURS,
    description: 'A silence of more hours than this ends a session.',
  })
  gap?: number;
  @Flag({ default: false, description: 'Brings every message in as a secret.' }) secret?: boolean;
  @Name({ optional: true, description: 'For a new campaign. The log’s own, when left out.' }) name?: string;
  @Name({ optional: true, description: 'Of a text log’s times, and of a new campaign.' }) timeZone?: string;
}

export type LogStage = 'reading' | 'checking' | 'storing' | 'indexing';

/** A line of the answer to `Accept: application/x-ndjson`. The last has the result, or the problem. */
export interface LogProgress {
  stage: LogStage;
  done: number;
  /** 0 while it is not known. */
  total: number;
}

/** The body may also be `multipart/form-data`, with several files and a field `matches`. */
const logUpload = {
  query: LogOptions,
  upload: 'application/octet-stream',
  headers: { Accept: 'With application/x-ndjson, the answer is lines of progress and then the result.' },
  answer: LogImport,
  produces: [JSON_LINES],
};

export const logImportRoutes = {
  'POST /v1/campaigns/{campaign}/import-log': {
    id: 'LogImports.into',
    access: 'gm',
    summary: 'Add what is new in a Foundry or Roll20 chat log to this campaign: all of it, or none',
    ...logUpload,
  },
  'POST /v1/import-log': {
    id: 'LogImports.asNew',
    access: 'owner',
    summary: 'Found a campaign from a Foundry or Roll20 chat log',
    ...logUpload,
  },
} satisfies Routes;
