import type { RouteObject } from 'react-router';
import { AuditPage } from '../audit/audit-page.js';
import { BackupsPage } from '../backups/backups-page.js';
import { CampaignsPage } from '../campaigns/campaigns-page.js';
import { DisputePage } from '../disputes/dispute-page.js';
import { DisputesPage } from '../disputes/disputes-page.js';
import { EntryPage } from '../entries/entry-page.js';
import { Files } from '../manage/files.js';
import { ManagePage } from '../manage/manage-page.js';
import { Members } from '../manage/members.js';
import { Settings } from '../manage/settings.js';
import { ReplayPage } from '../replay/replay-page.js';
import { ReportsPage } from '../reports/reports-page.js';
import { SheetsPage } from '../sheets/sheets-page.js';
import { PLAY_HOME_ROUTES, PLAY_ROUTES } from '../table/routes.js';
import { TimelinePage } from '../timeline/timeline-page.js';
import { Loading } from '../ui/index.js';
import { CampaignFrame } from './campaign-frame.js';
import { CampaignHome, MovedRecap } from './campaign-home.js';
import { Crashed, NotFound } from './error-pages.js';
import { onDemand } from './on-demand.js';
import { SignInGate, HomeFrame } from './sign-in-gate.js';

const NOT_FOUND: RouteObject = { path: '*', Component: NotFound };

const CAMPAIGN_ROUTES: RouteObject[] = [
  { index: true, Component: CampaignHome },
  { path: 'timeline', Component: TimelinePage },
  { path: 'entries/:seq', Component: EntryPage },
  { path: 'replay', Component: ReplayPage },
  { path: 'sheets', Component: SheetsPage },
  { path: 'lore', Component: onDemand(async () => (await import('../lore/lore-list-page.js')).LoreListPage) },
  { path: 'lore/:lore', Component: onDemand(async () => (await import('../lore/lore-page.js')).LorePage) },
  { path: 'threads', Component: onDemand(async () => (await import('../lore/threads-page.js')).ThreadsPage) },
  { path: 'treasury', Component: onDemand(async () => (await import('../treasury/treasury-page.js')).TreasuryPage) },
  {
    path: 'chronicle',
    Component: onDemand(async () => (await import('../chronicle/chronicle-page.js')).ChroniclePage),
  },
  { path: 'disputes', Component: DisputesPage },
  { path: 'disputes/:dispute', Component: DisputePage },
  { path: 'reports', Component: ReportsPage },
  { path: 'audit', Component: AuditPage },
  { path: 'audit/recap', Component: MovedRecap },
  { path: 'recap', Component: onDemand(async () => (await import('../recap/recap-page.js')).RecapPage) },
  {
    path: 'manage',
    Component: ManagePage,
    children: [
      { index: true, Component: Members },
      { path: 'settings', Component: Settings },
      { path: 'files', Component: Files },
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

export const ROUTES: RouteObject[] = [
  {
    Component: SignInGate,
    ErrorBoundary: Crashed,
    HydrateFallback: Loading,
    children: [
      {
        Component: HomeFrame,
        children: [
          { index: true, Component: CampaignsPage },
          { path: 'backups', Component: BackupsPage },
          { path: 'import', Component: onDemand(async () => (await import('../log-import/pages.js')).ImportAsNew) },
          ...PLAY_HOME_ROUTES,
          NOT_FOUND,
        ],
      },
      {
        path: 'c/:campaign',
        Component: CampaignFrame,
        children: [{ ErrorBoundary: Crashed, children: CAMPAIGN_ROUTES }],
      },
    ],
  },
];
