import { NewCampaign } from '#campaign';
import { AnyObject, check, coerce, Flag, isObject, type Json, type JsonObject, Name } from '#ruleset';
import { msg } from '../locales/index.js';
import { decodePlayFile } from './decode.js';
import { onLine, refuseLine } from './line-refusal.js';
import { readYamlApart } from './read-apart.js';
import type { LineWarning } from './yaml.js';

class Heading {
  @Name({ optional: true }) id?: string;
  @AnyObject({ optional: true }) campaign?: JsonObject;
  @Flag({ default: false }) rollMissing?: boolean;
  /** Declared only to be a known field. It is validated separately, since other lists stop at 100 items. */
  @AnyObject({ optional: true }) steps?: never;
}

export interface PlayFile {
  /** With a step's position it makes the idempotency key, so playing the file again skips that step. */
  id: string;
  campaign: JsonObject;
  campaignLine: number;
  rollMissing: boolean;
  steps: { line: number; raw: Json }[];
  warnings: LineWarning[];
}

/** `name` is the file's own, without its folder. */
export async function readPlayFile(bytes: Buffer, name: string): Promise<PlayFile> {
  const { value, keyLines, stepLines, warnings } = await readYamlApart(decodePlayFile(bytes));
  if (!isObject(value)) {
    refuseLine(
      1,
      'not-a-play-file',
      value === null
        ? msg('A play file has campaign: and then steps:, and this one is empty.')
        : msg('A play file has campaign: and then steps:, and this one does not.'),
    );
  }
  const { steps = null, ...top } = coerce(Heading, value) as JsonObject;
  for (const [key, given] of Object.entries(top))
    await onLine(keyLines.get(key.toLowerCase()) ?? 1, () => check(Heading, { [key]: given }));
  if (!Array.isArray(steps) && (steps !== null || !keyLines.has('steps'))) {
    refuseLine(
      keyLines.get('steps') ?? 1,
      'no-steps',
      msg('The file needs steps: followed by a list, each step beginning with a dash.'),
    );
  }
  const { id = name, campaign = {}, rollMissing = false } = check(Heading, top);
  return {
    id: id.normalize(),
    campaign: coerce(NewCampaign, campaign) as JsonObject,
    campaignLine: keyLines.get('campaign') ?? 1,
    rollMissing,
    warnings,
    steps: (steps ?? []).map((raw, index) => ({ line: stepLines[index] ?? keyLines.get('steps') ?? 1, raw })),
  };
}
