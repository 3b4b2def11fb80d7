import { z } from 'zod';
import { Text } from '#ruleset';

// A list as long as the cast is cut into runs, each named by a digest of its content, so that a reader who has most of
// it is sent only the rest.

export const KNOWN = {
  optional: true,
  maxLength: 8000,
  description:
    'Digests from an earlier answer’s `runs`, joined by dots, or `none`. Those runs are left out of the lists.',
};

export class KnownRuns {
  @Text(KNOWN) known?: string;
}

/** Only with `known`: for each list that is cut, all of its runs in order, sent or not. */
export const runs = z.record(z.string(), z.array(z.object({ digest: z.string(), length: z.int() }))).optional();
export type Runs = NonNullable<z.infer<typeof runs>>;
