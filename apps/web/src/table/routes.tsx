import type { RouteObject } from 'react-router';

/** Under `/`. */
export const PLAY_LOBBY_ROUTES: RouteObject[] = [
  { path: 'new', lazy: { Component: async () => (await import('../create/new-campaign.js')).NewCampaign } },
];

/** Under `/c/:campaign`. */
export const PLAY_ROUTES: RouteObject[] = [
  { path: 'table', lazy: { Component: async () => (await import('./screen/gm-screen.js')).GmScreen } },
  { path: 'me', lazy: { Component: async () => (await import('./screen/phone.js')).Phone } },
  {
    path: 'characters/new',
    lazy: { Component: async () => (await import('../create/new-character.js')).NewCharacter },
  },
];
