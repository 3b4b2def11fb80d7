import type { ReactNode } from 'react';
import { useCampaign } from '../api/index.js';
import { useWords } from '../i18n/index.js';
import { useStored } from '../stored.js';
import { Checkbox, Page, Panel } from '../ui/index.js';
import { Advancement, DamageByCharacter, DamageBySession } from './characters.js';
import { Luck } from './luck.js';
import { ReportLinks } from './report-links.js';
import { CsvButton, separator } from './report.js';
import { type ReportName, reportNames, words } from './words.js';

export function ReportsPage(): ReactNode {
  const [t, names, { isGm }] = [useWords(words), useWords(reportNames), useCampaign()];
  return (
    <Page title={t.title} lead={t.lead}>
      <div className="halves even">
        <DamageBySession />
        <DamageByCharacter />
        <Advancement />
        <Luck />
        <Panel title={t.spreadsheets}>
          <div className="row">
            {Object.entries(names).map(([report, name]) => (
              <CsvButton key={report} report={report as ReportName}>
                {name}
              </CsvButton>
            ))}
          </div>
          <Checkbox
            label={t.semicolons}
            checked={useStored(separator) === 'semicolon'}
            onChange={({ target }) => separator.set(target.checked ? 'semicolon' : '')}
          />
        </Panel>
        {isGm && <ReportLinks />}
      </div>
    </Page>
  );
}
