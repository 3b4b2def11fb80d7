import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMessages } from '../i18n/index.js';
import { CopyField, DownloadButton, Form, TextField } from '../ui/index.js';
import { msg } from './locales/index.js';
import { receiptText, useRemembered } from './receipts.js';
import { downloadArchive, useAudit } from './use-audit.js';
import { Verdicts } from './verdicts.js';

/** It needs only a campaign's id, so it works when the campaign is too damaged to open. `file` names its archive. */
export function AuditPanel({ campaign, file = campaign }: { campaign: string; file?: string }): ReactNode {
  const t = useMessages(msg);
  const { kept = [], acknowledged } = useRemembered().get(campaign) ?? {};
  const [typed, setTyped] = useState<string>();
  const receipt = typed ?? kept.slice(-1).map(receiptText).join('');
  const audit = useAudit(campaign);
  const isPending = audit.own.isPending || audit.server.isPending;
  return (
    <>
      <Form
        className="card"
        submit={isPending ? t('Checking every entry…') : t('Audit the record')}
        status={{ isPending, error: null }}
        onSubmit={() => audit.start(receipt.trim())}
      >
        <TextField
          label={t('A receipt that you kept (optional)')}
          help={t(
            'With one, the audit also shows whether anything up to that entry was rewritten. Those that this device remembers are always checked.',
          )}
          className="code"
          autoComplete="off"
          value={receipt}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Form>
      {!audit.own.isIdle && <Verdicts campaign={campaign} audit={audit} />}
      {acknowledged && (
        <div className="card">
          <CopyField
            label={t('The receipt that stopped matching')}
            help={t('You acknowledged that change. This still shows what the record was before it.')}
            text={receiptText(acknowledged)}
          />
        </div>
      )}
      <p className="soft small">
        {t(
          'No audit can check dice rolled at the table. Whoever runs the server could rewrite what came after the last receipt that someone else holds.',
        )}{' '}
        {t(
          'To depend on no server at all, keep the checker: one file that opens in any browser and checks an archive.',
        )}
      </p>
      <div className="row">
        <DownloadButton source={async () => new Response(await downloadArchive(campaign))} file={`${file}.jsonl`}>
          {t('Download the archive')}
        </DownloadButton>
        <a className="button" href="/checker.html" download="libro-mastro-checker.html">
          <Download aria-hidden />
          {t('Download the checker')}
        </a>
      </div>
    </>
  );
}
