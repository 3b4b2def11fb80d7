import { createContext, type ReactNode, use } from 'react';
import type { ChartedReport, ChartedRow, ReportQuery } from '#api';
import { requestRaw, useCampaign, useReport } from '../api/index.js';
import { language, useMessages } from '../i18n/index.js';
import { stored, useStored } from '../stored.js';
import { DownloadButton, Loaded, Panel } from '../ui/index.js';
import { msg } from './locales/index.js';
import { REPORT_NAMES, type ReportName } from './report-names.js';

export const separator = stored<'semicolon' | ''>('separator', language.get() === 'en' ? '' : 'semicolon');

export const times = stored<'local' | 'local-iso'>('csv-times', 'local');

/** Whether a GM has asked for the secrets in their downloads. A file gets passed on, so it has none otherwise. */
export const CsvHasSecrets = createContext(false);

/** Spreadsheets use semicolons where the decimal mark is a comma, so the two go together. */
export function useCsvStyle(): Pick<ReportQuery, 'separator' | 'decimal' | 'times'> {
  return { times: useStored(times), ...(useStored(separator) && { separator: 'semicolon', decimal: 'comma' }) };
}

export function WorkbookButton(): ReactNode {
  const [t, { params }, hasSecrets] = [useMessages(msg), useCampaign(), use(CsvHasSecrets)];
  const workbook = (): Promise<Response> =>
    requestRaw('GET /v1/campaigns/{campaign}/workbook', { params, query: { view: hasSecrets ? undefined : 'table' } });
  return (
    <DownloadButton source={workbook} file={`${params.campaign}-reports${hasSecrets ? '-gm-only' : ''}.xlsx`}>
      {t('Every report in one workbook')}
    </DownloadButton>
  );
}

export function CsvButton({ report, children }: { report: ReportName; children: ReactNode }): ReactNode {
  const [t, { campaign }, style] = [useMessages(msg), useCampaign(), useCsvStyle()];
  const params = { campaign: campaign.id, name: report };
  const hasSecrets = use(CsvHasSecrets);
  const view = hasSecrets ? undefined : 'table';
  const csv = (): Promise<Response> =>
    requestRaw('GET /v1/campaigns/{campaign}/reports/{name}', { params, query: { format: 'csv', view, ...style } });
  return (
    <DownloadButton
      small
      source={csv}
      file={`${campaign.id}-${report}${hasSecrets ? '-gm-only' : ''}.csv`}
      label={t('{report} as CSV', { report: t(REPORT_NAMES[report]) })}
    >
      {children}
    </DownloadButton>
  );
}

interface ReportProps<Name extends ChartedReport> {
  report: Name;
  title: string;
  lead?: string;
  /** What to say when it has no rows. */
  empty: string;
  children: (rows: ChartedRow<Name>[]) => ReactNode;
}

export function Report<Name extends ChartedReport>({
  report,
  empty,
  children,
  ...panel
}: ReportProps<Name>): ReactNode {
  const rows = useReport(report);
  return (
    <Panel {...panel} actions={<CsvButton report={report}>CSV</CsvButton>}>
      <Loaded query={rows}>{(all) => (all.length === 0 ? <p className="state">{empty}</p> : children(all))}</Loaded>
    </Panel>
  );
}
