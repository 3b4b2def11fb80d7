import { randomBytes } from 'node:crypto';
import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ReportRow, WorkbookQuery } from '#api';
import type { LedgerStore } from '#ledger';
import { isReportFile, REPORT_FILE_HEADER, REPORT_NAMES, type ReportName, writeReportFile } from '#projections';
import { Refusal } from '#ruleset';
import { writeAtomically } from '../../archives/atomic-file.js';
import { GetReportsRevision, GetWholeReport, GetWorkbook } from '../../reports/reports.handlers.js';
import { LEDGER_STORE } from '../../storage/injection-tokens.js';
import { type Buses, withLedger } from '../app-context.js';
import { Failure, UsageError } from '../errors.js';
import type { DataOptions } from '../options.js';
import { cannotWrite, checkOutput } from '../output.js';
import { print, warn } from '../terminal.js';

export async function workbook(
  campaign: string,
  options: DataOptions & WorkbookQuery & { output?: string },
): Promise<void> {
  const { output = `${campaign}-reports.xlsx` } = options;
  if (output === '-') throw new UsageError('A workbook is not text: give --output the name of a file.');
  await checkOutput(output, options);
  await withLedger(options, async ({ queries, caller }) => {
    const bytes = await queries.execute(new GetWorkbook(caller, campaign, options));
    await writeAtomically(output, bytes).catch(cannotWrite(output));
  });
  print(options.view ? `Wrote ${output}.` : `Wrote ${output}. It holds the secrets: --view table leaves them out.`);
}

const TABLE = { view: 'table' } as const;

interface ReportFileOptions extends DataOptions {
  campaign?: string[];
  every?: number;
}

/** Only an earlier file of reports is replaced. Like `checkOutput`, it must run before the data is opened. */
async function checkReplaceable(path: string, options: DataOptions): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isFile() && basename(path) !== 'mastro.sqlite') {
    const file = await open(path).catch(cannotWrite(path));
    const { buffer } = await file.read({ length: REPORT_FILE_HEADER }).finally(() => file.close());
    if (isReportFile(buffer)) return;
  }
  await checkOutput(path, options);
  if (existing) throw new Failure(`${path} is not a file of reports, so nothing was written. Name another file.`);
}

/** By campaign. Unless campaigns are named, one that cannot be read is left out, so that it holds up no other. */
async function revisionsOf({ queries, caller, app }: Buses, named?: string[]): Promise<Map<string, string>> {
  const revisions = new Map<string, string>();
  for (const id of named ?? (await app.get<LedgerStore>(LEDGER_STORE).list()).map((campaign) => campaign.id)) {
    try {
      revisions.set(id, await queries.execute(new GetReportsRevision(caller, id, TABLE)));
    } catch (error) {
      if (named || !(error instanceof Refusal)) throw error;
      warn(`${id} is left out. ${error.message}`);
    }
  }
  return revisions;
}

async function* pagesOf({ queries, caller }: Buses, campaigns: string[]): AsyncGenerator<[ReportName, ReportRow[]]> {
  for (const id of campaigns)
    for (const name of REPORT_NAMES)
      for await (const rows of await queries.execute(new GetWholeReport(caller, id, { ...TABLE, name })))
        yield [name, rows];
}

/** A dashboard that opens the file finds the old one or the new one, whole, with the rights that it had. */
async function replace(named: string, pages: ReturnType<typeof pagesOf>): Promise<void> {
  const path = await realpath(named).catch(() => named);
  const draft = `${path}.${randomBytes(4).toString('hex')}.partial`;
  try {
    await writeFile(draft, '', { flag: 'wx', mode: (await stat(path).catch(() => undefined))?.mode });
    await writeReportFile(draft, pages);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

export async function reportFile(path: string, options: ReportFileOptions): Promise<void> {
  if (path === '-') throw new UsageError('A database is not text: give the name of a file.');
  await checkReplaceable(path, options);
  await withLedger(options, async (buses) => {
    for (let written = ''; ; await sleep(options.every! * 1000)) {
      const revisions = await revisionsOf(buses, options.campaign);
      const revision = JSON.stringify([...revisions]);
      if (revision === written) continue;
      const campaigns = [...revisions.keys()];
      await replace(path, pagesOf(buses, campaigns)).catch(cannotWrite(path));
      print(`Wrote ${path}, with the table’s reports of ${campaigns.join(', ') || 'no campaign'}.`);
      if (!options.every) return;
      written = revision;
    }
  });
}
