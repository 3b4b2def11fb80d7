import { Scale } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { refresh, useCampaign, useSend } from '../api/index.js';
import { EntryLine } from '../entries/entry-line.js';
import { useWords } from '../i18n/index.js';
import { Button, Dialog, Form, TextArea } from '../ui/index.js';
import { words } from './words.js';

function OpenDispute({ seq, onClose }: { seq: number; onClose: () => void }): ReactNode {
  const [t, send, navigate, { params, home }] = [useWords(words), useSend(), useNavigate(), useCampaign()];
  const [reason, setReason] = useState('');
  const open = (): void =>
    send.mutate(
      { type: 'OpenDispute', data: { entry: seq, reason } },
      {
        onSuccess: (entry) =>
          void refresh('GET /v1/campaigns/{campaign}/disputes', { params }).then(() =>
            navigate(`${home}/disputes/${entry.seq}`),
          ),
      },
    );
  return (
    <Dialog title={t.disputeEntry(seq)} onClose={onClose}>
      <div className="card ruled">
        <EntryLine seq={seq} />
      </div>
      <Form submit={t.openIt} status={send} disabled={send.isSuccess} onSubmit={open} onCancel={onClose}>
        <TextArea
          label={t.whatIsWrong}
          required
          autoFocus
          rows={3}
          onChange={({ target }) => setReason(target.value)}
        />
      </Form>
    </Dialog>
  );
}

/** Opens a dispute over an entry, and goes to it. */
export function DisputeButton({ seq }: { seq: number }): ReactNode {
  const [t, { me }] = [useWords(words), useCampaign()];
  const [isOpen, setOpen] = useState(false);
  if (me.role === 'viewer') return null;
  return (
    <>
      <Button small icon={Scale} label={t.disputeEntry(seq)} onClick={() => setOpen(true)}>
        {t.dispute}
      </Button>
      {isOpen && <OpenDispute seq={seq} onClose={() => setOpen(false)} />}
    </>
  );
}
