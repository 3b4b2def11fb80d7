import { z } from 'zod';
import { Id, Int, Name, OneOf, Text } from '#ruleset';
import { Paging, TableView } from '../common.js';
import type { Routes } from '../route.js';
import { fromServer, listOf, named, pageOf, timestamp } from '../schema.js';

/** Each report's columns are defined with its read model, from which the server makes their schemas. */
export type ReportRow = Record<string, string | number | boolean | null>;

const reportPage = pageOf(fromServer<ReportRow>('ReportRow'));

const aboutCharacter = z.object({ seq: z.int(), character: z.string(), character_name: z.string() });

const ofRoller = z.object({
  character: z.string().nullable(),
  character_name: z.string().nullable(),
  character_kind: z.enum(['pc', 'npc']).nullable(),
});

const holderKind = z.enum(['pc', 'npc', 'party']).nullable();

const luck = ofRoller.extend({ total: z.number(), expected: z.number(), variance: z.number() });

/** The columns that the web app's charts read. A test holds real rows against them. */
export const CHARTED_COLUMNS = {
  advancement: aboutCharacter,
  attendance: aboutCharacter.omit({ seq: true }).extend({ session: z.int(), present: z.boolean(), entries: z.int() }),
  character_luck: luck,
  session_luck: luck.extend({ session: z.int().nullable() }),
  transfers: z.object({
    session: z.int().nullable(),
    amount: z.number().nullable(),
    giver_kind: holderKind,
    receiver_kind: holderKind,
  }),
  faces: ofRoller.extend({ sides: z.int(), face: z.int(), times: z.int() }),
  damage: aboutCharacter.extend({ session: z.int().nullable(), track: z.string(), amount: z.number() }),
  dice: z.object({
    actor: z.string(),
    source: z.enum(['table', 'ledger', 'imported']),
    rolls: z.int(),
    total: z.number(),
    expected: z.number(),
    p_value: z.number().nullable(),
  }),
};
export type ChartedReport = keyof typeof CHARTED_COLUMNS;
export type ChartedRow<Name extends ChartedReport> = z.infer<(typeof CHARTED_COLUMNS)[Name]>;

export class ReportQuery extends Paging {
  @Int({ min: 1, optional: true }) session?: number;
  @Id({ optional: true }) character?: string;
  @Text({ optional: true, description: 'Where the previous page ended, as its next gives it.' }) cursor?: string;
  @OneOf(['comma', 'semicolon'], { default: 'comma', description: 'For CSV.' }) separator?: 'comma' | 'semicolon';
  @OneOf(['point', 'comma'], { default: 'point', description: 'For CSV: 3.5 or 3,5.' }) decimal?: 'point' | 'comma';
  @OneOf(['utc', 'local', 'local-iso'], {
    default: 'utc',
    description:
      'For CSV: in the campaign’s zone, local is 2026-01-09 21:00:00, for Excel, and local-iso has a T, for LibreOffice.',
  })
  times?: 'utc' | 'local' | 'local-iso';
}

export class WorkbookQuery {
  @Int({ min: 1, optional: true }) session?: number;
  @Id({ optional: true }) character?: string;
  @TableView() view?: 'table';
}

export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const UNLESS_HELD = { 'if-none-match': 'The ETag of an earlier answer. If that still holds, the answer is 304.' };

export class MemberReportQuery extends ReportQuery {
  @OneOf(['json', 'csv'], { default: 'json', description: 'CSV is the whole report, not a page.' })
  format?: 'json' | 'csv';
  @TableView() view?: 'table';
}

export const ReportLink = named(
  'ReportLink',
  z.object({
    id: z.string(),
    name: z.string(),
    createdAt: timestamp,
    /** Given only when the link is made. `${path}/damage.csv` then needs no token. */
    path: z.string().optional(),
  }),
);
export type ReportLink = z.infer<typeof ReportLink>;

export class NewLink {
  @Name({ optional: true, description: 'What it is for, to know which to revoke.' }) name?: string;
}

export const reportRoutes = {
  'GET /v1/campaigns/{campaign}/reports/{name}': {
    id: 'Reports.report',
    access: 'member',
    summary: 'A page of a report, or all of it as CSV',
    params: { name: fromServer<string>('ReportName') },
    query: MemberReportQuery,
    headers: UNLESS_HELD,
    answer: reportPage,
    produces: ['text/csv'],
  },
  'GET /v1/campaigns/{campaign}/workbook': {
    id: 'Reports.workbook',
    access: 'member',
    summary: 'Every report, each on a sheet of one .xlsx file',
    query: WorkbookQuery,
    headers: UNLESS_HELD,
    produces: [XLSX],
  },
  'GET /v1/campaigns/{campaign}/report-links': {
    id: 'Links.list',
    access: 'gm',
    summary: 'The report links',
    answer: listOf(ReportLink),
  },
  'POST /v1/campaigns/{campaign}/report-links': {
    id: 'Links.add',
    access: 'gm',
    summary: 'Make a link that reads the table’s reports; its path is shown this once',
    status: 201,
    headers: { 'idempotency-key': 'A retry gives the same link, with a fresh path.' },
    body: NewLink,
    answer: ReportLink,
  },
  'DELETE /v1/campaigns/{campaign}/report-links/{id}': {
    id: 'Links.revoke',
    access: 'gm',
    summary: 'Revoke a report link',
    status: 204,
  },
  'GET /links/{token}/{file}': {
    id: 'Links.read',
    access: 'anyone',
    summary: 'One of the table’s reports, or the workbook of them all, through a report link',
    params: { file: fromServer<string>('ReportFile') },
    query: ReportQuery,
    headers: UNLESS_HELD,
    answer: reportPage,
    produces: ['text/csv', XLSX],
  },
} satisfies Routes;
