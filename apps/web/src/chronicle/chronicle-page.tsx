import { type ReactNode, useState } from 'react';
import { requestRaw, useCampaign, useSessions } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { Checkbox, DownloadButton, Page, SelectField } from '../ui/index.js';
import { msg } from './locales/index.js';

export function ChroniclePage(): ReactNode {
  const [t, { params, campaign, isGm }] = [useMessages(msg), useCampaign()];
  const sessions = useSessions().data?.items ?? [];
  const [range, setRange] = useState<{ from?: number; to?: number }>({});
  const [[dice, setDice], [secrets, setSecrets]] = [useState(false), useState(false)];
  const picker = (end: 'from' | 'to', label: string, none: string): ReactNode => (
    <SelectField
      label={label}
      value={range[end] ?? ''}
      onChange={({ target }) => setRange({ ...range, [end]: Number(target.value) || undefined })}
    >
      <option value="">{none}</option>
      {sessions
        .filter(({ number }) => (end === 'from' ? number <= (range.to ?? Infinity) : number >= (range.from ?? 0)))
        .map(({ number, title }) => (
          <option key={number} value={number}>
            {[t('Session {number}', { number }), title].filter(Boolean).join(': ')}
          </option>
        ))}
    </SelectField>
  );
  const book = (format: 'html' | 'markdown') => ({
    file: `${campaign.id}-chronicle${secrets ? '-gm' : ''}.${format === 'html' ? 'html' : 'md'}`,
    source: (): Promise<Response> =>
      requestRaw('GET /v1/campaigns/{campaign}/chronicle', {
        params,
        query: { ...range, format, dice: dice || undefined, view: secrets ? 'gm' : 'table' },
      }),
  });
  return (
    <Page
      width="narrow"
      title={t('Chronicle')}
      lead={t('The campaign as a book to keep: a chapter for each session, the cast, and the final sheets.')}
    >
      <div className="card stack">
        <div className="row filters">
          {picker('from', t('From'), t('The beginning'))}
          {picker('to', t('To'), t('Today'))}
        </div>
        <Checkbox label={t('Tell every roll, with its dice')} checked={dice} onChange={() => setDice(!dice)} />
        {isGm && (
          <Checkbox
            label={t('Include secrets: not for the players')}
            checked={secrets}
            onChange={() => setSecrets(!secrets)}
          />
        )}
        <div className="row">
          <DownloadButton variant="primary" {...book('html')}>
            {t('Download the book')}
          </DownloadButton>
          <DownloadButton {...book('markdown')}>{t('Download as Markdown')}</DownloadButton>
        </div>
        <p className="soft small">
          {t(
            'The book is one file that opens in any browser, with no connection. Print it from there for paper or a PDF.',
          )}
        </p>
      </div>
    </Page>
  );
}
