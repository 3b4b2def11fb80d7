import { z } from 'zod';
import { Flag, Name } from '#ruleset';
import { head } from '../common.js';
import type { Routes } from '../route.js';
import { named, openObject } from '../schema.js';
import { sheet } from './sheets.js';

export const PlayResult = named(
  'PlayResult',
  z.object({
    campaign: z.string(),
    ruleset: z.string(),
    head,
    dryRun: z.boolean(),
    added: z.int(),
    /** Steps that an earlier play of the file had entered. */
    skipped: z.int(),
    story: z.array(z.object({ seq: z.int(), line: z.int(), summary: z.string() })),
    /** What was entered otherwise than the file may mean. */
    warnings: z.array(z.object({ line: z.int(), message: z.string() })),
    /** How many of the rolls are the ledger’s. Those of a dry run are made again when the file is entered. */
    ledgerRolls: z.int(),
    /** In a dry run: the file’s first `steps` are in the ledger already, starting at entry `from`, and would be entered again. */
    repeats: z.object({ from: z.int(), steps: z.int() }).optional(),
    characters: z.array(sheet),
    settings: openObject(),
  }),
);
export type PlayResult = z.infer<typeof PlayResult>;

export const UNNAMED_PLAY_FILE = 'upload';

export class PlayOptions {
  @Flag({ default: false, description: 'Checks the file and stores nothing.' }) dryRun?: boolean;
  @Name({
    default: UNNAMED_PLAY_FILE,
    description: 'The file’s name, by which its steps are known unless it has an id.',
  })
  name?: string;
}

const playFile = { query: PlayOptions, upload: 'application/yaml', answer: PlayResult };

export const playRoutes = {
  'POST /v1/campaigns/{campaign}/play': {
    id: 'Play.into',
    access: 'gm',
    summary: 'Enter a play file into this campaign: all of its new steps, or none',
    ...playFile,
  },
  'POST /v1/play': {
    id: 'Play.anywhere',
    access: 'owner',
    summary: 'Enter a play file into the campaign that it names, founding it if need be',
    ...playFile,
  },
} satisfies Routes;
