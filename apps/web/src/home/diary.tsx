import { LockKeyhole } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useCampaign, useSend } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { NoteField } from '../notes/note-area.js';
import { Form, Panel, toast } from '../ui/index.js';
import { msg } from './locales/index.js';

/** Where a player writes what only they and the GM read. */
export function Diary(): ReactNode {
  const [t, { home }] = [useMessages(msg), useCampaign()];
  const [text, setText] = useState('');
  const send = useSend(() => {
    setText('');
    toast(t('It is in your diary.'));
  });
  const read = (
    <Link to={`${home}/timeline?topic=diary`}>
      <LockKeyhole aria-hidden /> {t('Read my diary')}
    </Link>
  );
  return (
    <Panel title={t('My diary')} actions={read}>
      <Form
        submit={t('Write it down')}
        status={send}
        disabled={!text.trim()}
        onSubmit={() => send.mutate({ type: 'AddNote', data: { text: text.trim() }, secret: true })}
      >
        <NoteField label={t('Only you and the GM read it')} readOnly={send.isPending} value={text} onText={setText} />
      </Form>
    </Panel>
  );
}
