import type { ReactNode } from 'react';
import { useAll, useCampaign, withQuery } from '../api/index.js';
import { language, useWords } from '../i18n/index.js';
import { stored, useStored } from '../stored.js';
import { DownloadButton, Loaded, Panel } from '../ui/index.js';
import { type ReportName, reportNames, words } from './words.js';

export const separator = stored<'semicolon' | ''>('separator', language.get() === 'it' ? 'semicolon' : '');

/** A spreadsheet that wants semicolons wants them because its numbers have a comma. */
export function useCsvStyle(): { separator?: string; decimal?: string } {
  return useStored(separator) ? { separator: 'semicolon', decimal: 'comma' } : {};
}

export function CsvButton({ report, children }: { report: ReportName; children: ReactNode }): ReactNode {
  const [t, names, { api, campaign }] = [useWords(words), useWords(reportNames), useCampaign()];
  const path = withQuery(`${api}/reports/${report}`, { format: 'csv', ...useCsvStyle() });
  return (
    <DownloadButton small path={path} file={`${campaign.id}-${report}.csv`} label={t.csvOf(names[report])}>
      {children}
    </DownloadButton>
  );
}

interface ReportProps<Row> {
  report: ReportName;
  title: string;
  lead?: string;
  /** What to say when it has no rows. */
  empty: string;
  children: (rows: Row[]) => ReactNode;
}

export function Report<Row>({ report, empty, children, ...panel }: ReportProps<Row>): ReactNode {
  const rows = useAll<Row>(`${useCampaign().api}/reports/${report}?limit=1000`);
  return (
    <Panel {...panel} actions={<CsvButton report={report}>CSV</CsvButton>}>
      <Loaded query={rows}>{(all) => (all.length === 0 ? <p className="state">{empty}</p> : children(all))}</Loaded>
    </Panel>
  );
}
