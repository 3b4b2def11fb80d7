import type { RouteObject } from 'react-router';
import { onDemand } from '../shell/on-demand.js';

/** The pages outside any campaign. */
export const PLAY_HOME_ROUTES: RouteObject[] = [
  { path: 'new', Component: onDemand(async () => (await import('../create/new-campaign.js')).NewCampaign) },
];

/** The pages under `/c/:campaign`. */
export const PLAY_ROUTES: RouteObject[] = [
  { path: 'table', Component: onDemand(async () => (await import('./screen/gm-screen.js')).GmScreen) },
  { path: 'write-up', Component: onDemand(async () => (await import('../write-up/write-up-page.js')).WriteUpPage) },
  { path: 'me', Component: onDemand(async () => (await import('./screen/phone.js')).Phone) },
  {
    path: 'characters/new',
    Component: onDemand(async () => (await import('../create/new-character.js')).NewCharacter),
  },
];
