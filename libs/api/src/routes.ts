import type { z } from 'zod';
import type { Shape } from '#ruleset';
import { archiveRoutes } from './features/archives.js';
import { backupRoutes } from './features/backups.js';
import { campaignRoutes } from './features/campaigns.js';
import { chronicleRoutes } from './features/chronicle.js';
import { commandRoutes } from './features/commands.js';
import { disputeRoutes } from './features/disputes.js';
import { gameRoutes } from './features/games.js';
import { loreRoutes } from './features/lore.js';
import { homeRoutes } from './features/home.js';
import { logImportRoutes } from './features/log-imports.js';
import { lossRoutes } from './features/losses.js';
import { memberRoutes } from './features/members.js';
import { playRoutes } from './features/play.js';
import { reportRoutes } from './features/reports.js';
import { sceneRoutes } from './features/scene.js';
import { sessionRoutes } from './features/sessions.js';
import { sheetRoutes } from './features/sheets.js';
import { systemRoutes } from './features/system.js';
import { timelineRoutes } from './features/timeline.js';
import { webhookRoutes } from './features/webhooks.js';
import { writeUpRoutes } from './features/write-up.js';
import { treasuryRoutes } from './features/treasury.js';

/** The whole API, in the order of the OpenAPI document. */
export const ROUTES = {
  ...systemRoutes,
  ...gameRoutes,
  ...campaignRoutes,
  ...commandRoutes,
  ...sheetRoutes,
  ...treasuryRoutes,
  ...chronicleRoutes,
  ...timelineRoutes,
  ...sessionRoutes,
  ...loreRoutes,
  ...homeRoutes,
  ...disputeRoutes,
  ...sceneRoutes,
  ...reportRoutes,
  ...memberRoutes,
  ...webhookRoutes,
  ...playRoutes,
  ...logImportRoutes,
  ...writeUpRoutes,
  ...archiveRoutes,
  ...backupRoutes,
  ...lossRoutes,
};

export type RouteName = keyof typeof ROUTES;
export type DefinitionOf<R extends RouteName> = (typeof ROUTES)[R];

type TypeOf<S> = S extends Shape<infer T> ? T : z.output<S>;

/** What a route answers as JSON; `void` if it does not. */
export type AnswerOf<R extends RouteName> = R extends unknown
  ? DefinitionOf<R> extends { answer: infer S }
    ? z.output<S>
    : void
  : never;

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamNames<Rest> : never;

type ParamsOf<R extends RouteName> = {
  [Name in ParamNames<R>]: DefinitionOf<R> extends { params: Record<Name, infer S> } ? z.output<S> : string;
};

/** What a client gives a route. It has only the parts that the route takes. */
export type InputOf<R extends RouteName> = ([ParamNames<R>] extends [never] ? unknown : { params: ParamsOf<R> }) &
  (DefinitionOf<R> extends { query: infer S } ? { query?: TypeOf<S> } : unknown) &
  (DefinitionOf<R> extends { headers: infer H } ? { headers?: { [Name in keyof H]?: string } } : unknown) &
  (DefinitionOf<R> extends { body: infer S } ? { body: TypeOf<S> } : unknown) &
  (DefinitionOf<R> extends { upload: string } ? { file: Blob | FormData } : unknown);
