import { useMutation } from '@tanstack/react-query';
import { Download, ShieldAlert, ShieldCheck } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Finding, Verdict } from '#api';
import { request, useCampaign } from '../api/index.js';
import { EntryLink } from '../entries/entry-line.js';
import { useWords } from '../i18n/index.js';
import { ExportButton } from '../manage/export-button.js';
import { stored } from '../stored.js';
import { Button, CopyField, Form, Notice, saveFile, TextField } from '../ui/index.js';
import { ReviewPage } from './review-page.js';
import { words } from './words.js';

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
  const [t, { campaign }] = [useWords(words), useCampaign()];
  const Shield = ok ? ShieldCheck : ShieldAlert;
  return (
    <div className="card stack">
      <Notice tone={ok ? 'good' : 'accent'} role="status">
        <h2>
          <Shield aria-hidden /> {ok ? t.sound : t.unsound}
        </h2>
        <p>{summary}</p>
        {!ok && <p>{t.unsoundHint}</p>}
      </Notice>
      <Findings title={t.problems} findings={problems} />
      <Findings title={t.warnings} findings={warnings} />
      {ok && receipt && (
        <CopyField label={t.receipt} help={t.receiptHelp} text={receipt}>
          <Button icon={Download} onClick={() => saveFile(`${campaign.id}-receipt.txt`, new Blob([`${receipt}\n`]))}>
            {t.saveReceipt}
          </Button>
        </CopyField>
      )}
    </div>
  );
}

export function AuditPage(): ReactNode {
  const [t, { params, campaign }] = [useWords(words), useCampaign()];
  const kept = useMemo(() => stored<string>(`receipt.${campaign.id}`, ''), [campaign.id]);
  const [receipt, setReceipt] = useState(kept.get);
  const audit = useMutation({
    mutationFn: () => request('GET /v1/campaigns/{campaign}/verify', { params, query: { receipt: receipt.trim() } }),
    onSuccess: (verdict) => verdict.ok && kept.set(verdict.receipt ?? ''),
  });
  return (
    <ReviewPage title={t.audit} lead={t.lead}>
      <Form className="card" submit={audit.isPending ? t.running : t.run} status={audit} onSubmit={audit.mutate}>
        <TextField
          label={t.earlier}
          help={t.earlierHelp}
          className="code"
          autoComplete="off"
          value={receipt}
          onChange={({ target }) => setReceipt(target.value)}
        />
      </Form>
      {audit.data && <Outcome verdict={audit.data} />}
      <p className="soft small">{t.limits}</p>
      <div className="row">
        <ExportButton />
      </div>
    </ReviewPage>
  );
}
