import { MessageSquarePlus, PenLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SessionView } from '#api';
import { useCampaign, useSend } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { NoteField } from '../notes/note-area.js';
import { useWording } from '../sheets/wording.js';
import { Button, Checkbox, Dialog, Form, TextField } from '../ui/index.js';
import { Attendance } from './attendance.js';
import { msg } from './locales/index.js';

interface SessionFormProps {
  session: SessionView;
  onClose: () => void;
}

interface Edits {
  title?: string;
  date?: string;
  present?: string[];
  summary?: string;
}

function ChangeSession({ session, onClose }: SessionFormProps): ReactNode {
  const [t, { label }, send] = [useMessages(msg), useWording(), useSend(onClose)];
  // Only what was touched is sent, so that saving does not undo what another GM has changed meanwhile.
  const [edits, setEdits] = useState<Edits>({});
  const edit = (more: Edits): void => setEdits({ ...edits, ...more });
  const text = (field: 'title' | 'date') => ({
    label: label(field),
    value: edits[field] ?? session[field] ?? '',
    onChange: ({ target: { value } }: { target: { value: string } }): void =>
      edit({ [field]: value === (session[field] ?? '') ? undefined : value }),
  });
  return (
    <Dialog title={t('Change session {number}', { number: session.number })} onClose={onClose}>
      <Form
        submit={t('Save')}
        status={send}
        disabled={Object.values(edits).every((value) => value === undefined)}
        onSubmit={() => send.mutate({ type: 'ChangeSession', data: { session: session.number, ...edits } })}
        onCancel={onClose}
      >
        <TextField {...text('title')} maxLength={200} />
        <TextField {...text('date')} type="date" max="9999-12-31" required />
        <Attendance present={edits.present ?? session.present ?? undefined} onChange={(present) => edit({ present })} />
        {edits.present && session.endedAt && (
          <p className="soft small">{t('What was awarded at the session’s start and end stays as it is.')}</p>
        )}
        <NoteField
          label={label('summary')}
          rows={4}
          value={edits.summary ?? session.summary ?? ''}
          onText={(summary) => edit({ summary: summary === (session.summary ?? '') ? undefined : summary })}
        />
      </Form>
    </Dialog>
  );
}

function LateNote({ session: { number }, onClose }: SessionFormProps): ReactNode {
  const [t, { isGm }, send] = [useMessages(msg), useCampaign(), useSend(onClose)];
  const [text, setText] = useState('');
  const [isSecret, setSecret] = useState(false);
  const add = (): void =>
    send.mutate({ type: 'AddNote', data: { text: text.trim(), session: number }, secret: isSecret || undefined });
  return (
    <Dialog title={t('Add a note to session {number}', { number })} onClose={onClose}>
      <Form submit={t('Add the note')} status={send} disabled={!text.trim()} onSubmit={add} onCancel={onClose}>
        <NoteField
          label={t('Note')}
          help={t('It shows at the end of that session, marked as added later.')}
          autoFocus
          rows={4}
          value={text}
          onText={setText}
        />
        <Checkbox
          label={isGm ? t('Only the GM sees it') : t('Only you and the GM read it')}
          checked={isSecret}
          onChange={() => setSecret(!isSecret)}
        />
      </Form>
    </Dialog>
  );
}

/** The buttons that put a session right: its details for a GM, and a forgotten note for anyone who plays. */
export function SessionActions({ session }: { session: SessionView }): ReactNode {
  const [t, { isGm, me }] = [useMessages(msg), useCampaign()];
  const [open, setOpen] = useState<'change' | 'note'>();
  const { number } = session;
  const form = { session, onClose: (): void => setOpen(undefined) };
  return (
    <>
      {isGm && (
        <Button
          small
          variant="quiet"
          icon={PenLine}
          label={t('Change session {number}', { number })}
          onClick={() => setOpen('change')}
        />
      )}
      {session.endedAt && me.role !== 'viewer' && (
        <Button
          small
          variant="quiet"
          icon={MessageSquarePlus}
          label={t('Add a note to session {number}', { number })}
          onClick={() => setOpen('note')}
        />
      )}
      {open === 'change' && <ChangeSession {...form} />}
      {open === 'note' && <LateNote {...form} />}
    </>
  );
}
