import { type ReactNode, useState } from 'react';
import { useCampaign } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { useStored } from '../stored.js';
import { Checkbox, Notice, Page, Panel } from '../ui/index.js';
import { Attendance, Spotlight } from './attendance.js';
import { Faces, LuckByCharacter, LuckBySession } from './character-luck.js';
import { Advancement, DamageByCharacter, DamageBySession } from './characters.js';
import { msg } from './locales/index.js';
import { Luck } from './luck.js';
import { Money } from './money.js';
import { ReportLinks } from './report-links.js';
import { CsvButton, CsvHasSecrets, separator, times, WorkbookButton } from './report.js';
import { REPORT_NAMES, type ReportName } from './report-names.js';

export function ReportsPage(): ReactNode {
  const [t, { isGm }] = [useMessages(msg), useCampaign()];
  const [hasSecrets, setHasSecrets] = useState(false);
  return (
    <Page
      title={t('Reports')}
      lead={t('Voided and replaced entries do not count, except among the dice: every roll ever made stays.')}
    >
      <CsvHasSecrets value={hasSecrets}>
        <div className="halves even">
          <Spotlight />
          <Attendance />
          <DamageBySession />
          <DamageByCharacter />
          <Advancement />
          <Money />
          <LuckByCharacter />
          <LuckBySession />
          <Faces />
          <Luck />
          <Panel title={t('For a spreadsheet')}>
            <div className="row">
              <WorkbookButton />
            </div>
            <p className="soft small">{t('Or one report as CSV. Times are in the campaign’s time zone.')}</p>
            <div className="row">
              {Object.entries(REPORT_NAMES).map(([report, name]) => (
                <CsvButton key={report} report={report as ReportName}>
                  {t(name)}
                </CsvButton>
              ))}
            </div>
            {isGm && (
              <>
                <Checkbox
                  label={t('Include secrets and NPCs’ sheets in the files')}
                  checked={hasSecrets}
                  onChange={({ target }) => setHasSecrets(target.checked)}
                />
                {hasSecrets ? (
                  <Notice tone="gold" role="status">
                    {t('These files hold your secrets. Do not pass them to the players.')}
                  </Notice>
                ) : (
                  <p className="soft small">
                    {t('The files hold only what the players may see. The charts here show all.')}
                  </p>
                )}
              </>
            )}
            <Checkbox
              label={t('Separate with semicolons, as Excel expects in Italy and much of Europe')}
              checked={useStored(separator) === 'semicolon'}
              onChange={({ target }) => separator.set(target.checked ? 'semicolon' : '')}
            />
            <Checkbox
              label={t('Write the times in CSV as LibreOffice expects')}
              checked={useStored(times) === 'local-iso'}
              onChange={({ target }) => times.set(target.checked ? 'local-iso' : 'local')}
            />
          </Panel>
          {isGm && <ReportLinks />}
        </div>
      </CsvHasSecrets>
    </Page>
  );
}
