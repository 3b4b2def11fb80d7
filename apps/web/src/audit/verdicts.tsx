import './audit.css';
import { Download, ShieldAlert, ShieldCheck, ShieldQuestion } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Link } from 'react-router';
import type { Finding, Verdict } from '#api';
import { useMessages } from '../i18n/index.js';
import { Badge, Button, CopyField, DownloadButton, ErrorNotice, Notice, saveFile } from '../ui/index.js';
import { msg } from './locales/index.js';
import { type AuditRun, downloadArchive } from './use-audit.js';

function Findings({ title, findings, campaign }: { title: string; findings: Finding[]; campaign: string }): ReactNode {
  const t = useMessages(msg);
  if (findings.length === 0) return null;
  return (
    <div className="stack tight">
      <h4 className="eyebrow">{title}</h4>
      <ol className="plain stack tight">
        {findings.map(({ seq, detail }, index) => (
          <li key={index}>
            {detail}{' '}
            {seq > 0 && (
              <Link to={`/c/${encodeURIComponent(campaign)}/entries/${seq}`}>{t('See entry {seq}', { seq })}</Link>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

interface OpinionProps {
  campaign: string;
  title: string;
  about: string;
  verdict?: Verdict;
  error: Error | null;
  /** What to show until there is a verdict. */
  children: ReactNode;
}

/** One checker's verdict, under a heading that says whose it is. */
function Opinion({ campaign, title, about, verdict, error, children }: OpinionProps): ReactNode {
  const [t, id] = [useMessages(msg), useId()];
  return (
    <section className="card stack" aria-labelledby={id}>
      <div className="stack tight">
        <div className="row spread">
          <h3 id={id}>{title}</h3>
          {verdict && <Badge tone={verdict.ok ? 'good' : 'accent'}>{verdict.ok ? t('Passes') : t('Fails')}</Badge>}
        </div>
        <p className="soft small">{about}</p>
      </div>
      <ErrorNotice error={error} />
      {!verdict && !error && children}
      {verdict && (
        <>
          <p>{verdict.summary}</p>
          <Findings title={t('Problems')} findings={verdict.problems} campaign={campaign} />
          <Findings title={t('Worth knowing')} findings={verdict.warnings} campaign={campaign} />
        </>
      )}
    </section>
  );
}

/** One failure is enough to fail. The server's word alone is not enough to pass. */
function Conclusion({ campaign, audit: { own, server } }: { campaign: string; audit: AuditRun }): ReactNode {
  const t = useMessages(msg);
  const [mine, theirs] = [own.data?.verdict, server.data];
  if (mine?.ok === false || theirs?.ok === false) {
    const evidence = async (): Promise<Response> =>
      new Response(own.data?.archive ?? (await downloadArchive(campaign)));
    return (
      <Notice tone="accent" role="status">
        <h2>
          <ShieldAlert aria-hidden /> {t('The record does not pass')}
        </h2>
        {mine?.ok === false && theirs?.ok && <p>{t('The server disagrees with this device. Believe this device.')}</p>}
        <p>{t('Download the archive as evidence, and compare it with a backup or with someone’s receipt.')}</p>
        <div className="row">
          <DownloadButton source={evidence} file={`${campaign}-evidence.jsonl`}>
            {t('Download the evidence')}
          </DownloadButton>
        </div>
      </Notice>
    );
  }
  if (own.isPending || server.isPending) return null;
  if (!mine) {
    return (
      theirs && (
        <Notice tone="gold" role="status">
          <h2>
            <ShieldQuestion aria-hidden /> {t('Only the server has checked')}
          </h2>
        </Notice>
      )
    );
  }
  const hasWarnings = mine.warnings.length > 0;
  return (
    <Notice tone={hasWarnings ? 'gold' : 'good'} role="status">
      <h2>
        <ShieldCheck aria-hidden /> {t('The record is sound')}
      </h2>
      {hasWarnings && <p>{t('Not everything could be confirmed: read the warnings below.')}</p>}
    </Notice>
  );
}

export function Verdicts({ campaign, audit }: { campaign: string; audit: AuditRun }): ReactNode {
  const t = useMessages(msg);
  const { own, server, progress } = audit;
  const receipt = server.data?.ok !== false && own.data?.verdict.receipt;
  const step = progress
    ? t('Checked {done} of {total} entries', { done: progress.done, total: progress.total })
    : t('Downloading the archive…');
  return (
    <>
      <Conclusion campaign={campaign} audit={audit} />
      <div className="opinions">
        <Opinion
          campaign={campaign}
          title={t('Checked on this device')}
          about={t('Your browser checked your own copy of the archive.')}
          verdict={own.data?.verdict}
          error={own.error}
        >
          <label className="stack tight">
            {step}
            <progress value={progress?.done} max={progress?.total} />
          </label>
        </Opinion>
        <Opinion
          campaign={campaign}
          title={t('The server’s own word')}
          about={t('It can read the secrets too, but it is judging itself.')}
          verdict={server.data}
          error={server.error}
        >
          <label className="stack tight">
            {t('Waiting for the server…')}
            <progress />
          </label>
        </Opinion>
      </div>
      {receipt && (
        <div className="card">
          <CopyField
            label={t('Your receipt')}
            help={t('Keep it outside the ledger: in the group’s chat, for instance.')}
            text={receipt}
          >
            <Button icon={Download} onClick={() => saveFile(`${campaign}-receipt.txt`, new Blob([`${receipt}\n`]))}>
              {t('Save as a file')}
            </Button>
          </CopyField>
        </div>
      )}
    </>
  );
}
