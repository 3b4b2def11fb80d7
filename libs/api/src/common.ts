// Schemas and query parameters that several features share.
import { z } from 'zod';
import type { GameTime, RefusalView } from '#campaign';
import type { RollRequest } from '#dice';
import { perLocale } from '#i18n';
import type { Head } from '#ledger';
import { Int, KINDS, OneOf, type Words } from '#ruleset';
import { anyJson, type FieldsOf, named } from './schema.js';

export const role = z.enum(['gm', 'player', 'viewer']);
export const characterKind = z.enum(KINDS);
/** A game without catalogues has English and Italian only. */
export const words = z.object({
  ...perLocale(() => z.string().optional()),
  en: z.string(),
  it: z.string(),
} satisfies FieldsOf<Words>);
export const head = named('Head', z.object({ seq: z.int(), hash: z.string() } satisfies FieldsOf<Head>));

export const gameTime = named(
  'GameTime',
  z.object({ day: z.int(), hour: z.int(), minute: z.int() } satisfies FieldsOf<GameTime>),
);

/** A figure of a sheet, before and after. `null` is a figure that is not there. */
export const figureChange = { field: z.string(), from: anyJson, to: anyJson };

const faceRange = z.object({ min: z.int(), max: z.int() });

const scoring = z.object({
  reroll: faceRange.extend({ once: z.literal(true).optional() }).optional(),
  keep: z.object({ end: z.enum(['highest', 'lowest']), count: z.int() }).optional(),
  successes: faceRange.optional(),
  fate: z.literal(true).optional(),
});

export const rollRequest = z.object({
  name: z.string(),
  kind: z.enum(['sum', 'odd', 'exploding', 'cards']),
  count: z.int(),
  sides: z.int(),
  character: z.string().optional(),
  out: z.array(z.string()).optional(),
  scoring: scoring.optional(),
} satisfies FieldsOf<RollRequest>);

/** Every error's answer, as in RFC 9457. */
export const Problem = named(
  'Problem',
  z
    .object({
      code: z.string(),
      detail: z.string(),
      field: z.string().optional(),
      line: z.int().optional(),
      waivable: z.boolean().optional(),
      needed: z.array(rollRequest).optional(),
    } satisfies FieldsOf<RefusalView>)
    .extend({ title: z.string(), status: z.int() }),
);
export type Problem = z.infer<typeof Problem>;

export const PAGE_SIZE = 100;

/** The options of a query parameter that names an entry. */
export const SEQ = { min: 0, max: 2 ** 31 - 1, optional: true };

export class Paging {
  @Int({ ...SEQ, description: 'Only entries after this seq.' }) after?: number;
  @Int({ min: 1, max: 1000, default: PAGE_SIZE }) limit?: number;
}

/** The `view` parameter. */
export const TableView = (): PropertyDecorator =>
  OneOf(['table'], { optional: true, description: 'For a GM: the table’s view, without secrets, fit to pass on.' });
