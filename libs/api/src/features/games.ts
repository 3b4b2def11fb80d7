import { z } from 'zod';
import type { CatalogueCommand, CatalogueItem } from '#campaign';
import type { Action, Layout } from '#ruleset';
import { words } from '../common.js';
import type { Routes } from '../route.js';
import { type FieldsOf, listOf, named, openObject } from '../schema.js';

const catalogueCommand = z.object({
  type: z.string(),
  label: words,
  schema: openObject(),
  rolls: z.array(z.string()).readonly(),
  group: z.enum(['game', 'common', 'record']),
  forPlayers: z.boolean(),
} satisfies FieldsOf<CatalogueCommand>);

const catalogueItem = named(
  'RuleSet',
  z.object({
    id: z.string(),
    name: z.string(),
    version: z.int(),
    pitch: words,
    credit: words,
    perCampaign: z.boolean(),
    settings: openObject(),
    commands: z.array(catalogueCommand),
    events: z.array(z.object({ type: z.string(), schema: openObject() })),
    labels: z.record(z.string(), words).readonly(),
    layout: openObject<Layout>(),
    actions: z.array(openObject<Action>()).readonly(),
  } satisfies FieldsOf<CatalogueItem>),
);

export const gameRoutes = {
  'GET /v1/rulesets': {
    id: 'Campaigns.rulesets',
    access: 'member',
    summary: 'The games, with their commands, events, labels, sheets and frequent actions',
    answer: listOf(catalogueItem),
  },
  'GET /v1/campaigns/{campaign}/ruleset': {
    id: 'Campaigns.ruleset',
    access: 'member',
    summary:
      'The game as this campaign plays it: a game of one’s own takes its labels, sheets and forms from the settings',
    answer: catalogueItem,
  },
} satisfies Routes;
