import { Scale } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { refresh, useCampaign, useSend } from '../api/index.js';
import { EntryLine } from '../entries/entry-line.js';
import { useMessages } from '../i18n/index.js';
import { Button, Dialog, Form, TextArea } from '../ui/index.js';
import { msg } from './locales/index.js';

function OpenDispute({ seq, onClose }: { seq: number; onClose: () => void }): ReactNode {
  const [t, send, navigate, { params, home }] = [useMessages(msg), useSend(), useNavigate(), useCampaign()];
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
    <Dialog title={t('Dispute entry {seq}', { seq })} onClose={onClose}>
      <div className="card ruled">
        <EntryLine seq={seq} />
      </div>
      <Form submit={t('Open the dispute')} status={send} disabled={send.isSuccess} onSubmit={open} onCancel={onClose}>
        <TextArea
          label={t('What is wrong with it?')}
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
  const [t, { me }] = [useMessages(msg), useCampaign()];
  const [isOpen, setOpen] = useState(false);
  if (me.role === 'viewer') return null;
  return (
    <>
      <Button small icon={Scale} label={t('Dispute entry {seq}', { seq })} onClick={() => setOpen(true)}>
        {t('Dispute')}
      </Button>
      {isOpen && <OpenDispute seq={seq} onClose={() => setOpen(false)} />}
    </>
  );
}
