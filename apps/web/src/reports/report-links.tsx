import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { ReportLink } from '#api';
import { refresh, request, useCampaign, useGet, withQuery } from '../api/index.js';
import { useFormats, useWords } from '../i18n/index.js';
import { Button, CopyField, Dialog, Form, Loaded, Panel, SelectField, TextField, toastError } from '../ui/index.js';
import { useCsvStyle } from './report.js';
import { reportNames, words } from './words.js';

function NewLink({ link, onClose }: { link: ReportLink; onClose: () => void }): ReactNode {
  const [t, names] = [useWords(words), useWords(reportNames)];
  const [report, setReport] = useState('damage');
  const address = withQuery(`${location.origin}${link.path}/${report}.csv`, useCsvStyle());
  return (
    <Dialog title={link.name} onClose={onClose}>
      <SelectField label={t.report} value={report} onChange={({ target }) => setReport(target.value)}>
        {Object.entries(names).map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <CopyField label={t.address} help={t.addressHelp} text={address} rows={3} />
    </Dialog>
  );
}

export function ReportLinks(): ReactNode {
  const [t, { date }] = [useWords(words), useFormats()];
  const { params } = useCampaign();
  const links = useGet('GET /v1/campaigns/{campaign}/report-links', { params });
  const refreshLinks = (): Promise<void> => refresh('GET /v1/campaigns/{campaign}/report-links', { params });
  const [name, setName] = useState('');
  const making = useMutation({
    mutationFn: () => request('POST /v1/campaigns/{campaign}/report-links', { params, body: { name } }),
    onSuccess() {
      setName('');
      return refreshLinks();
    },
  });
  const revoking = useMutation({
    mutationFn: (id: string) =>
      request('DELETE /v1/campaigns/{campaign}/report-links/{id}', { params: { ...params, id } }),
    onSuccess: refreshLinks,
    onError: toastError,
  });
  return (
    <Panel title={t.links} lead={t.linksLead}>
      <Loaded query={links}>
        {({ items }) =>
          items.map((link) => (
            <div key={link.id} className="row spread">
              <p>
                <b>{link.name}</b> <span className="soft small">· {date(link.createdAt)}</span>
              </p>
              <Button small variant="danger" label={t.revoking(link.name)} onClick={() => revoking.mutate(link.id)}>
                {t.revoke}
              </Button>
            </div>
          ))
        }
      </Loaded>
      <Form submit={t.makeLink} status={making} onSubmit={making.mutate}>
        <TextField
          label={t.linkName}
          required
          maxLength={200}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </Form>
      {making.data && <NewLink link={making.data} onClose={making.reset} />}
    </Panel>
  );
}
