import type { LogImport } from '#api';
import type { CampaignState } from '#campaign';
import type { Log } from '#importers';
import { type Locale, translate, type Words } from '#ruleset';
import { msg } from '../locales/index.js';
import type { Plan } from './enter-messages.js';
import type { Survey } from './survey.js';

const UNMARKED = msg(
  'A text log does not mark whispers or blind rolls, so the players will be able to read them, unless you bring the whole log in as secret.',
);

const iso = (time: number): string => new Date(time).toISOString();

export function resultOf(
  log: Log,
  { added, secret, gmParts, rolls, cut, gaps, speakers }: Survey,
  plan: Plan,
  { campaign }: CampaignState,
  { dryRun, warnings, language }: { dryRun: boolean; warnings: readonly Words[]; language: Locale },
): LogImport {
  const { formats, size, hasUnmarkedWhispers } = log;
  return {
    campaign: campaign.id,
    name: campaign.name,
    dryRun,
    formats,
    messages: size,
    known: size - added,
    ...{ added, secret, gmParts, rolls, cut, gaps, hasUnmarkedWhispers },
    sessions: plan.sittings.map(({ number, isNew, from, to, messages }) => ({
      number,
      isNew,
      from: iso(from),
      to: iso(to),
      messages,
    })),
    speakers: [...speakers]
      .map(([name, counts]) => ({ name, ...counts, character: plan.matches.get(name) ?? null }))
      .sort((a, b) => b.messages - a.messages),
    skipped: log.skipped.map(({ reason, count, words }) => ({ reason, count, detail: translate(words, language) })),
    warnings: [...(hasUnmarkedWhispers && !plan.secret ? [UNMARKED] : []), ...log.warnings, ...warnings].map((words) =>
      translate(words, language),
    ),
  };
}
