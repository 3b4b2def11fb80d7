import type { RouteObject } from 'react-router';
import { PLAY_LOBBY_ROUTES, PLAY_ROUTES } from '../table/routes.js';
import { Loading } from '../ui/index.js';
import { CampaignFrame, CampaignHome } from './campaign-frame.js';
import { Crashed, NotFound } from './dead-ends.js';
import { Gate, Lobby } from './gate.js';

const NOT_FOUND: RouteObject = { path: '*', Component: NotFound };

export const ROUTES: RouteObject[] = [
  {
    Component: Gate,
    ErrorBoundary: Crashed,
    HydrateFallback: Loading,
    children: [
      { Component: Lobby, children: [...PLAY_LOBBY_ROUTES, NOT_FOUND] },
      {
        path: 'c/:campaign',
        Component: CampaignFrame,
        children: [
          { ErrorBoundary: Crashed, children: [{ index: true, Component: CampaignHome }, ...PLAY_ROUTES, NOT_FOUND] },
        ],
      },
    ],
  },
];
