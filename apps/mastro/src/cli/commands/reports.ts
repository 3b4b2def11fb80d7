import { pipeline } from 'node:stream/promises';
import type { MemberReportQuery, RecapQuery, ReportRow } from '#api';
import type { CampaignRef, LedgerStore } from '#ledger';
import { csvOf, type CsvStyle, makeReportLogin, reportColumns } from '#projections';
import { excerpt } from '#ruleset';
import { noSuchCampaign } from '#scribe';
import { newToken } from '../../access/tokens.js';
import { Config } from '../../config.js';
import { GetRecap, GetWholeReport, reportNamed } from '../../reports/reports.handlers.js';
import { Connection } from '../../storage/connection.js';
import { withLedger } from '../app-context.js';
import { UsageError } from '../errors.js';
import type { DataOptions } from '../options.js';
import { aligned, print, printable, printableCsv, printJson, printJsonLines } from '../terminal.js';

export function recap(
  campaign: string,
  options: DataOptions & RecapQuery & { session?: number; json?: boolean },
): Promise<void> {
  return withLedger(options, async ({ queries, caller }) => {
    const told = await queries.execute(new GetRecap(caller, campaign, options));
    if (options.json) printJson(told);
    else print(...told.markdown.trimEnd().split('\n'));
  });
}

/** A terminal is narrow, so its table leaves out what says least. */
const NOT_IN_TABLE = ['campaign', 'actor_id', 'recorded_at', 'played_at', 'character_kind'];

function cellOf(value: ReportRow[string] | undefined): string {
  if (typeof value === 'number')
    return String(
      Number.isInteger(value) ? value : Math.abs(value) < 1 ? Number(value.toPrecision(2)) : Number(value.toFixed(2)),
    );
  return excerpt(String(value ?? ''), 40);
}

async function* rowsOnOneLine(pages: AsyncIterable<ReportRow[]>): AsyncGenerator<ReportRow[]> {
  const flat = (value: ReportRow[string]): ReportRow[string] => (typeof value === 'string' ? printable(value) : value);
  for await (const rows of pages)
    yield rows.map((row) => Object.fromEntries(Object.entries(row).map(([column, value]) => [column, flat(value)])));
}

/** In a file a quoted cell may have several lines. On a screen those would pass for rows. */
async function* csvText(columns: string[], pages: AsyncIterable<ReportRow[]>, style: CsvStyle): AsyncGenerator<string> {
  for await (const csv of csvOf(columns, process.stdout.isTTY ? rowsOnOneLine(pages) : pages, style))
    yield printableCsv(csv);
}

export function report(campaign: string, typed: string, options: DataOptions & MemberReportQuery): Promise<void> {
  const name = reportNamed(typed);
  return withLedger(options, async ({ queries, caller }) => {
    const pages = await queries.execute(new GetWholeReport(caller, campaign, { ...options, name }));
    const all = reportColumns(name).map(([column]) => column);
    if (options.format === 'csv') return pipeline(csvText(all, pages, options), process.stdout, { end: false });
    const columns = all.filter((column) => !NOT_IN_TABLE.includes(column));
    for await (const rows of pages) {
      if (options.format === 'json') printJsonLines(rows);
      else if (rows.length === 0) print(`The ${name} report has no rows.`);
      else print(...aligned([columns, ...rows.map((row) => columns.map((column) => cellOf(row[column])))]));
    }
  });
}

interface LoginOptions {
  name: string;
  campaign?: string[];
  allCampaigns?: boolean;
}

async function campaignNamed(ledger: LedgerStore, id: string): Promise<CampaignRef> {
  const found = await ledger.find(id);
  if (!found) throw noSuchCampaign(id);
  return found;
}

export async function reportLogin({ name, campaign, allCampaigns }: LoginOptions): Promise<void> {
  const config = new Config(undefined);
  if (!config.databaseUrl)
    throw new UsageError('Logins are for PostgreSQL: set MASTRO_DATABASE_URL. SQLite has none, so use a report link.');
  if (!/^(?!pg_|public$|none$)[a-z_][a-z0-9_]{0,62}$/.test(name))
    throw new UsageError('--name takes up to 63 of a-z, 0-9 and _, and no name that PostgreSQL keeps for itself.');
  const given = process.env.MASTRO_REPORTS_PASSWORD;
  const password = given || newToken();
  const connection = await Connection.open(config);
  const make = async (): Promise<string[]> => {
    const named = campaign && (await Promise.all(campaign.map((id) => campaignNamed(connection.ledger, id))));
    return makeReportLogin(connection.database, name, password, allCampaigns ? [] : named);
  };
  const limits = await make().finally(() => connection.close());

  const { host, pathname } = new URL(config.databaseUrl);
  print(
    `The login ${name} reads the report_* views of ${limits.join(', ') || 'every campaign in this database'}, and nothing else.`,
    given
      ? 'Its password is MASTRO_REPORTS_PASSWORD.'
      : 'Its password is shown this once. Run this again for a new one.',
    `postgres://${name}${given ? '' : `:${password}`}@${host}${pathname}`,
  );
}
