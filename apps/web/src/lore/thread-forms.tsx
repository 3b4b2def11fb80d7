import { type ReactNode, useState } from 'react';
import type { ThreadView } from '#api';
import { useSend, useSheets } from '../api/index.js';
import { MoneyInput } from '../forms/money-input.js';
import { useMessages } from '../i18n/index.js';
import { NoteField } from '../notes/note-area.js';
import { Checkbox, Dialog, Form, Notice, SelectField, TextField } from '../ui/index.js';
import { msg } from './locales/index.js';
import { isSecretPage, keysOf, THREAD_NAMES, useNames } from './names.js';
import { PagePicker } from './page-picker.js';

interface MoneyFieldProps {
  label: string;
  value: number | undefined;
  onChange: (amount: number | undefined) => void;
}

function MoneyField({ label, value, onChange }: MoneyFieldProps): ReactNode {
  const set = (amount: unknown): void => onChange(typeof amount === 'number' ? amount : undefined);
  return <MoneyInput slot={{ label, value, set, schema: { type: 'integer', minimum: 1 } }} />;
}

/** `isForced` is for what belongs to something secret, and so cannot be public. */
function useSecrecy(isForced: boolean): [secret: boolean, checkbox: ReactNode] {
  const [t, [isChecked, setChecked]] = [useMessages(msg), useState(false)];
  const secret = isChecked || isForced;
  return [
    secret,
    <Checkbox
      key="secret"
      label={t('Keep it from the table')}
      checked={secret}
      disabled={isForced}
      onChange={({ target }) => setChecked(target.checked)}
    />,
  ];
}

export function NewThread({ about: given = [], onClose }: { about?: string[]; onClose: () => void }): ReactNode {
  const [t, send, pages] = [useMessages(msg), useSend(onClose), useNames()];
  const [kind, setKind] = useState<ThreadView['kind']>('quest');
  const [[title, setTitle], [text, setText], [about, setAbout]] = [useState(''), useState(''), useState(given)];
  const [amount, setAmount] = useState<number>();
  const [secret, secrecyBox] = useSecrecy(pages.some((page) => about.includes(page.id) && isSecretPage(page)));
  const data = {
    kind,
    title: title.trim(),
    text: text.trim() || undefined,
    about,
    amount: (kind === 'debt' && amount) || undefined,
  };
  return (
    <Dialog title={t('New thread')} onClose={onClose}>
      <Form
        submit={t('Open the thread')}
        status={send}
        onCancel={onClose}
        onSubmit={() => send.mutate({ type: 'OpenThread', data, secret })}
      >
        <SelectField label={t('Kind')} value={kind} onChange={({ target }) => setKind(target.value as typeof kind)}>
          {keysOf(THREAD_NAMES).map((each) => (
            <option key={each} value={each}>
              {t(THREAD_NAMES[each])}
            </option>
          ))}
        </SelectField>
        <TextField
          label={t('Title')}
          required
          maxLength={200}
          value={title}
          onChange={({ target }) => setTitle(target.value)}
        />
        {kind === 'debt' && <MoneyField label={t('Amount')} value={amount} onChange={setAmount} />}
        <PagePicker label={t('Who or what it is about')} several value={about} onChange={setAbout} />
        <NoteField label={t('Details')} isSecret={secret} value={text} onText={setText} />
        {secrecyBox}
      </Form>
    </Dialog>
  );
}

interface ThreadFormProps {
  thread: ThreadView;
  onClose: () => void;
}

function Purse({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (id: string) => void;
}): ReactNode {
  const [t, sheets = []] = [useMessages(msg), useSheets().data?.items];
  return (
    <SelectField label={label} value={value} onChange={({ target }) => onChange(target.value)}>
      <option value="">{t('No purse')}</option>
      <option value="party">{t('The party')}</option>
      {sheets
        .filter(({ retired }) => !retired)
        .toSorted((one, other) => other.kind.localeCompare(one.kind))
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
    </SelectField>
  );
}

export function UpdateThread({ thread, isPayment, onClose }: ThreadFormProps & { isPayment: boolean }): ReactNode {
  const [t, send, [secret, secrecyBox]] = [useMessages(msg), useSend(onClose), useSecrecy(thread.secret)];
  const [[text, setText], [from, setFrom], [to, setTo]] = [useState(''), useState(''), useState('')];
  // It starts empty: what is left to pay may reflect a secret instalment.
  const [paid, setPaid] = useState<number>();
  const data = {
    thread: thread.id,
    text: text.trim() || undefined,
    paid,
    from: from || undefined,
    to: to || undefined,
  };
  return (
    <Dialog title={thread.title} onClose={onClose}>
      <Form
        submit={isPayment ? t('Record the payment') : t('Save')}
        status={send}
        disabled={isPayment && !paid}
        onCancel={onClose}
        onSubmit={() => send.mutate({ type: 'UpdateThread', data, secret })}
      >
        {isPayment && (
          <>
            <MoneyField label={t('Paid now')} value={paid} onChange={setPaid} />
            <div className="row filters">
              <Purse label={t('Take it from')} value={from} onChange={setFrom} />
              <Purse label={t('Give it to')} value={to} onChange={setTo} />
            </div>
          </>
        )}
        <NoteField label={t('What happened')} required={!isPayment} isSecret={secret} value={text} onText={setText} />
        {secrecyBox}
        {secret && (from || to) && <Notice tone="secret">{t('The table will still see its purses change.')}</Notice>}
      </Form>
    </Dialog>
  );
}

export function CloseThread({ thread, onClose }: ThreadFormProps): ReactNode {
  const [t, send, [secret, secrecyBox]] = [useMessages(msg), useSend(onClose), useSecrecy(thread.secret)];
  const [outcome, setOutcome] = useState('');
  const data = { thread: thread.id, outcome: outcome.trim() || undefined };
  return (
    <Dialog title={thread.title} onClose={onClose}>
      <Form
        submit={t('Close the thread')}
        status={send}
        onCancel={onClose}
        onSubmit={() => send.mutate({ type: 'CloseThread', data, secret })}
      >
        <NoteField label={t('How it ended')} isSecret={secret} value={outcome} onText={setOutcome} />
        {secrecyBox}
      </Form>
    </Dialog>
  );
}

export function RevealThread({ thread, onClose }: ThreadFormProps): ReactNode {
  const [t, send] = [useMessages(msg), useSend(onClose)];
  return (
    <Dialog title={thread.title} onClose={onClose}>
      <Form
        submit={t('Show to the table')}
        status={send}
        onCancel={onClose}
        onSubmit={() => send.mutate({ type: 'RevealEntry', data: { entry: thread.opened.seq } })}
      >
        <p>
          {t(
            'The table will read the entry that opened this thread, and that cannot be undone. Its news so far stays secret.',
          )}
        </p>
      </Form>
    </Dialog>
  );
}
