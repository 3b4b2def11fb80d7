import { type ReactNode, useState } from 'react';
import type { EntryView } from '#api';
import { useSend } from '../api/index.js';
import { EntryLine } from '../entries/entry-line.js';
import { usePreview } from '../entries/use-preview.js';
import { useMessages } from '../i18n/index.js';
import { ErrorNotice, Form, Loading, TextArea } from '../ui/index.js';
import { Consequences } from './consequences.js';
import { msg } from './locales/index.js';

/** What undoing an entry means, with the entries that would count again. */
export function UndoOutlook({ entry }: { entry: EntryView }): ReactNode {
  const t = useMessages(msg);
  return (
    <>
      <p className="soft small">
        {t('Things will stand as if it had not been made. It stays in the ledger, struck through.')}{' '}
        {entry.command.type === 'EndSession' && t('The session goes on. Entries made since its end stay outside it.')}
      </p>
      {entry.replaces.length > 0 && (
        <section className="stack tight">
          <h3 className="eyebrow">{t('This counts again')}</h3>
          <div className="card ruled">
            {entry.replaces.map((seq) => (
              <EntryLine key={seq} seq={seq} />
            ))}
          </div>
        </section>
      )}
    </>
  );
}

export function UndoForm({ entry, onDone }: { entry: EntryView; onDone: () => void }): ReactNode {
  const [t, send] = [useMessages(msg), useSend(onDone)];
  const [reason, setReason] = useState('');
  const { data: preview, error } = usePreview({ type: 'UndoEntry', data: { entry: entry.seq } });
  const undo = (): void =>
    send.mutate({ type: 'UndoEntry', data: { entry: entry.seq, reason: reason.trim() || undefined } });
  return (
    <Form submit={t('Undo it')} status={send} disabled={!preview || !!error} onSubmit={undo} onCancel={onDone}>
      <UndoOutlook entry={entry} />
      <ErrorNotice error={error} />
      {!preview && !error && <Loading />}
      {!error && <Consequences preview={preview} alsoVoid={[]} />}
      <TextArea label={t('Reason, if you wish')} value={reason} onChange={({ target }) => setReason(target.value)} />
    </Form>
  );
}
