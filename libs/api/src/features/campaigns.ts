import { z } from 'zod';
import { NewCampaign } from '#campaign';
import type { Session } from '#ruleset';
import { gameTime, head } from '../common.js';
import type { Routes } from '../route.js';
import { type FieldsOf, listOf, named, openObject, timestamp } from '../schema.js';

const runningSession = z.object({
  number: z.int(),
  title: z.string().optional(),
  present: z.array(z.string()).optional(),
} satisfies FieldsOf<Session>);

export const CampaignView = named(
  'Campaign',
  z.object({
    id: z.string(),
    name: z.string(),
    ruleset: z.string(),
    timeZone: z.string(),
    settings: openObject(),
    head,
    session: runningSession.nullable(),
    sessions: z.int(),
    gameTime,
    party: z.object({ money: z.int(), items: z.array(openObject()) }),
  }),
);
export type CampaignView = z.infer<typeof CampaignView>;

export const ListedCampaign = named(
  'ListedCampaign',
  CampaignView.extend({ gameName: z.string(), lastPlayedAt: timestamp.nullable() }),
);
export type ListedCampaign = z.infer<typeof ListedCampaign>;

/** Listed in place of a campaign that cannot be opened, so that the others still can. */
export const UnreadableCampaign = named('UnreadableCampaign', z.object({ id: z.string(), head, problem: z.string() }));
export type UnreadableCampaign = z.infer<typeof UnreadableCampaign>;

export const campaignRoutes = {
  'POST /v1/campaigns': {
    id: 'Campaigns.create',
    access: 'owner',
    summary: 'Create a campaign',
    status: 201,
    body: NewCampaign,
    answer: z.object({ id: z.string(), head }),
  },
  'GET /v1/campaigns': {
    id: 'Campaigns.list',
    access: 'member',
    summary: 'The campaigns that this token may read',
    answer: listOf(z.union([ListedCampaign, UnreadableCampaign])),
  },
  'GET /v1/campaigns/{campaign}': {
    id: 'Campaigns.get',
    access: 'member',
    summary: 'A campaign as it stands',
    answer: CampaignView,
  },
} satisfies Routes;
