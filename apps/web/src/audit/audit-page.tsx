import { useMutation } from '@tanstack/react-query';
import { Download, ShieldAlert, ShieldCheck } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Finding, Verdict } from '#api';
import { request, useCampaign } from '../api/index.js';
import { EntryLink } from '../entries/entry-line.js';
import { useMessages } from '../i18n/index.js';
import { ExportButton } from '../manage/export-button.js';
import { stored } from '../stored.js';
import { Button, CopyField, Form, Notice, saveFile, TextField } from '../ui/index.js';
import { msg } from './locales/index.js';
import { ReviewPage } from './review-page.js';

function Findings({ title, findings }: { title: string; findings: Finding[] }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <section className="stack tight">
      <h3 className="eyebrow">{title}</h3>
      <ol className="card ruled plain">
        {findings.map(({ seq, detail }, index) => (
          <li key={index} className="line">
            {seq > 0 ? <EntryLink seq={seq} /> : <span />}
            <p>{detail}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Outcome({ verdict: { ok, summary, problems, warnings, receipt } }: { verdict: Verdict }): ReactNode {
  const [t, { campaign }] = [useMessages(msg), useCampaign()];
  const Shield = ok ? ShieldCheck : ShieldAlert;
  return (
    <div className="card stack">
      <Notice tone={ok ? 'good' : 'accent'} role="status">
        <h2>
          <Shield aria-hidden /> {ok ? t('The record is sound') : t('The record does not pass')}
        </h2>
        <p>{summary}</p>
        {!ok && <p>{t('Download the archive as evidence, and compare it with a backup or with someone’s receipt.')}</p>}
      </Notice>
      <Findings title={t('Problems')} findings={problems} />
      <Findings title={t('Worth knowing')} findings={warnings} />
      {ok && receipt && (
        <CopyField
          label={t('Your receipt')}
          help={t('Keep it outside the ledger: in the group’s chat, for instance.')}
          text={receipt}
        >
          <Button icon={Download} onClick={() => saveFile(`${campaign.id}-receipt.txt`, new Blob([`${receipt}\n`]))}>
            {t('Save as a file')}
          </Button>
        </CopyField>
      )}
    </div>
  );
}

export function AuditPage(): ReactNode {
  const t = useMessages(msg);
  const { params, campaign } = useCampaign();
  const kept = useMemo(() => stored<string>(`receipt.${campaign.id}`, ''), [campaign.id]);
  const [receipt, setReceipt] = useState(kept.get);
  const audit = useMutation({
    mutationFn: () => request('GET /v1/campaigns/{campaign}/verify', { params, query: { receipt: receipt.trim() } }),
    onSuccess: (verdict) => verdict.ok && kept.set(verdict.receipt ?? ''),
  });
  return (
    <ReviewPage
      title={t('Audit')}
      lead={t(
        'Checks that no entry was altered, that the ledger’s dice fell as recorded, and that the rules give the same outcomes.',
      )}
    >
      <Form
        className="card"
        submit={audit.isPending ? t('Checking every entry…') : t('Audit the record')}
        status={audit}
        onSubmit={audit.mutate}
      >
        <TextField
          label={t('A receipt that you kept (optional)')}
          help={t(
            'With one, the audit also shows whether anything up to that entry was rewritten. This browser remembers your last.',
          )}
          className="code"
          autoComplete="off"
          value={receipt}
          onChange={({ target }) => setReceipt(target.value)}
        />
      </Form>
      {audit.data && <Outcome verdict={audit.data} />}
      <p className="soft small">
        {t(
          'No audit can check dice rolled at the table. Whoever runs the server could rewrite what came after the last receipt that someone else holds.',
        )}
      </p>
      <div className="row">
        <ExportButton />
      </div>
    </ReviewPage>
  );
}
