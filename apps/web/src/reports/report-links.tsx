import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { ReportLink } from '#api';
import { refresh, request, useCampaign, unlessGone, useGet, useKeyedMutation, withQuery } from '../api/index.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { isFirstTap } from '../table/sending/use-command-request.js';
import { Button, CopyField, Dialog, Form, Loaded, Panel, SelectField, TextField, toastError } from '../ui/index.js';
import { msg } from './locales/index.js';
import { useCsvStyle } from './report.js';
import { REPORT_NAMES } from './report-names.js';

function NewLink({ link, onClose }: { link: ReportLink; onClose: () => void }): ReactNode {
  const t = useMessages(msg);
  const [report, setReport] = useState('damage');
  const csv = withQuery(`${link.path}/${report}.csv`, useCsvStyle());
  const address = location.origin + (report ? csv : `${link.path}/reports.xlsx`);
  return (
    <Dialog title={link.name} onClose={onClose}>
      <SelectField label={t('Report')} value={report} onChange={({ target }) => setReport(target.value)}>
        {Object.entries(REPORT_NAMES).map(([id, name]) => (
          <option key={id} value={id}>
            {t(name)}
          </option>
        ))}
        <option value="">{t('Every report in one workbook')}</option>
      </SelectField>
      <CopyField label={t('Address')} help={t('It is shown only this once.')} text={address} rows={3} />
    </Dialog>
  );
}

export function ReportLinks(): ReactNode {
  const [t, { date }] = [useMessages(msg), useFormats()];
  const { params } = useCampaign();
  const links = useGet('GET /v1/campaigns/{campaign}/report-links', { params });
  const refreshLinks = (): Promise<void> => refresh('GET /v1/campaigns/{campaign}/report-links', { params });
  const [name, setName] = useState('');
  const making = useKeyedMutation(
    (body: { name: string }, key) =>
      request('POST /v1/campaigns/{campaign}/report-links', { params, body, headers: { 'idempotency-key': key } }),
    {
      onSuccess() {
        setName('');
        return refreshLinks();
      },
    },
  );
  const revoking = useMutation({
    mutationFn: (id: string) =>
      request('DELETE /v1/campaigns/{campaign}/report-links/{id}', { params: { ...params, id } }).catch(unlessGone),
    onSuccess: refreshLinks,
    onError: toastError,
  });
  return (
    <Panel
      title={t('Report links')}
      lead={t(
        'A link lets a spreadsheet keep itself up to date. It reads the table’s reports, with no secrets, and nothing else.',
      )}
    >
      <Loaded query={links}>
        {({ items }) =>
          items.map((link) => (
            <div key={link.id} className="row spread">
              <p>
                <b>{link.name}</b> <span className="soft small">· {date(link.createdAt)}</span>
              </p>
              <Button
                small
                variant="danger"
                label={t('Revoke {name}', { name: link.name })}
                aria-busy={revoking.isPending && revoking.variables === link.id}
                onClick={(event) => isFirstTap(event) && revoking.mutate(link.id)}
              >
                {t('Revoke')}
              </Button>
            </div>
          ))
        }
      </Loaded>
      <Form submit={t('Make a link')} status={making} onSubmit={() => making.mutate({ name })}>
        <TextField
          label={t('What the link is for')}
          required
          readOnly={making.isPending}
          maxLength={200}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </Form>
      {making.data && <NewLink link={making.data} onClose={making.reset} />}
    </Panel>
  );
}
