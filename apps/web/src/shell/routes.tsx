import type { ReactNode } from 'react';
import { type RouteObject, useRoutes } from 'react-router';
import { CampaignsPage } from '../campaigns/campaigns-page.js';
import { PLAY_HOME_ROUTES, PLAY_ROUTES } from '../table/routes.js';
import { CampaignHome, MovedRecap } from './campaign-home.js';
import { CrashGuard, NotFound } from './error-pages.js';
import { onDemand } from './on-demand.js';
import { useScrollMemory } from './scroll-memory.js';
import { SignInGate, HomeFrame } from './sign-in-gate.js';

const NOT_FOUND: RouteObject = { path: '*', Component: NotFound };

const CAMPAIGN_ROUTES: RouteObject[] = [
  { index: true, Component: CampaignHome },
  { path: 'timeline', Component: onDemand(async () => (await import('../timeline/timeline-page.js')).TimelinePage) },
  { path: 'entries/:seq', Component: onDemand(async () => (await import('../entries/entry-page.js')).EntryPage) },
  { path: 'replay', Component: onDemand(async () => (await import('../replay/replay-page.js')).ReplayPage) },
  { path: 'sheets', Component: onDemand(async () => (await import('../sheets/sheets-page.js')).SheetsPage) },
  { path: 'lore', Component: onDemand(async () => (await import('../lore/lore-list-page.js')).LoreListPage) },
  { path: 'lore/:lore', Component: onDemand(async () => (await import('../lore/lore-page.js')).LorePage) },
  { path: 'threads', Component: onDemand(async () => (await import('../lore/threads-page.js')).ThreadsPage) },
  { path: 'treasury', Component: onDemand(async () => (await import('../treasury/treasury-page.js')).TreasuryPage) },
  {
    path: 'chronicle',
    Component: onDemand(async () => (await import('../chronicle/chronicle-page.js')).ChroniclePage),
  },
  { path: 'disputes', Component: onDemand(async () => (await import('../disputes/disputes-page.js')).DisputesPage) },
  {
    path: 'disputes/:dispute',
    Component: onDemand(async () => (await import('../disputes/dispute-page.js')).DisputePage),
  },
  { path: 'reports', Component: onDemand(async () => (await import('../reports/reports-page.js')).ReportsPage) },
  { path: 'audit', Component: onDemand(async () => (await import('../audit/audit-page.js')).AuditPage) },
  { path: 'audit/recap', Component: MovedRecap },
  { path: 'recap', Component: onDemand(async () => (await import('../recap/recap-page.js')).RecapPage) },
  {
    path: 'manage',
    Component: onDemand(async () => (await import('../manage/manage-page.js')).ManagePage),
    children: [
      { index: true, Component: onDemand(async () => (await import('../manage/members.js')).Members) },
      { path: 'settings', Component: onDemand(async () => (await import('../manage/settings.js')).Settings) },
      { path: 'files', Component: onDemand(async () => (await import('../manage/files.js')).Files) },
      {
        path: 'webhooks',
        Component: onDemand(async () => (await import('../webhooks/webhooks-page.js')).WebhooksPage),
      },
      { path: 'import', Component: onDemand(async () => (await import('../log-import/pages.js')).ImportInto) },
    ],
  },
  { path: 'game', Component: onDemand(async () => (await import('../game-editor/game-page.js')).GamePage) },
  ...PLAY_ROUTES,
  NOT_FOUND,
];

const ROUTES: RouteObject[] = [
  {
    Component: SignInGate,
    children: [
      {
        Component: HomeFrame,
        children: [
          { index: true, Component: CampaignsPage },
          {
            path: 'backups',
            Component: onDemand(async () => (await import('../backups/backups-page.js')).BackupsPage),
          },
          { path: 'import', Component: onDemand(async () => (await import('../log-import/pages.js')).ImportAsNew) },
          ...PLAY_HOME_ROUTES,
          NOT_FOUND,
        ],
      },
      {
        path: 'c/:campaign',
        Component: onDemand(async () => (await import('./campaign-frame.js')).CampaignFrame),
        children: CAMPAIGN_ROUTES,
      },
    ],
  },
];

/** The page that the address names. */
export function Pages(): ReactNode {
  useScrollMemory();
  return <CrashGuard>{useRoutes(ROUTES)}</CrashGuard>;
}
