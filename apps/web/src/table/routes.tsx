import type { RouteObject } from 'react-router';

/** The pages outside any campaign. */
export const PLAY_HOME_ROUTES: RouteObject[] = [
  { path: 'new', lazy: { Component: async () => (await import('../create/new-campaign.js')).NewCampaign } },
];

/** The pages under `/c/:campaign`. */
export const PLAY_ROUTES: RouteObject[] = [
  { path: 'table', lazy: { Component: async () => (await import('./screen/gm-screen.js')).GmScreen } },
  { path: 'me', lazy: { Component: async () => (await import('./screen/phone.js')).Phone } },
  {
    path: 'characters/new',
    lazy: { Component: async () => (await import('../create/new-character.js')).NewCharacter },
  },
];
