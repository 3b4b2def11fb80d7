import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { IssuedWebhook, WebhookKind, WebhookSend, WebhookView } from '#api';
import { request, unlessGone, useCampaign, useKeyedMutation } from '../api/index.js';
import { type Locale, LOCALE_DETAILS, LOCALES, useLanguage, useMessages } from '../i18n/index.js';
import { CopyField, Dialog, Form, SelectField, TextField } from '../ui/index.js';
import { addressOf, kindOf, KINDS, SENDS } from './choices.js';
import { msg } from './locales/index.js';

interface Content {
  name: string;
  send: WebhookSend;
  language: Locale;
}

function ContentFields({ value, onChange }: { value: Content; onChange: (value: Content) => void }): ReactNode {
  const t = useMessages(msg);
  return (
    <>
      <SelectField
        label={t('What to send')}
        help={t(SENDS[value.send].help)}
        value={value.send}
        onChange={({ target }) => onChange({ ...value, send: target.value as WebhookSend })}
      >
        {Object.entries(SENDS).map(([send, { name }]) => (
          <option key={send} value={send}>
            {t(name)}
          </option>
        ))}
      </SelectField>
      <SelectField
        label={t('Language')}
        value={value.language}
        onChange={({ target }) => onChange({ ...value, language: target.value as Locale })}
      >
        {LOCALES.map((locale) => (
          <option key={locale} value={locale} lang={locale}>
            {LOCALE_DETAILS[locale].name}
          </option>
        ))}
      </SelectField>
      <TextField
        label={t('Name (optional)')}
        maxLength={200}
        value={value.name}
        onChange={({ target }) => onChange({ ...value, name: target.value })}
      />
    </>
  );
}

export function AddWebhook({ onDone }: { onDone: (added?: IssuedWebhook) => void }): ReactNode {
  const [t, { params }] = [useMessages(msg), useCampaign()];
  const [kind, setKind] = useState<WebhookKind>('discord');
  const [pasted, setPasted] = useState('');
  const [chatId, setChatId] = useState('');
  const [content, setContent] = useState<Content>({ name: '', send: 'recaps', language: useLanguage() });
  const needsChat = kind === 'telegram' && !/[?&]chat_id=/.test(pasted);
  const adding = useKeyedMutation(async (_: void, key) => {
    const name = content.name.trim() || undefined;
    const body = { ...content, name, kind, url: addressOf(pasted), chatId: needsChat ? chatId : undefined };
    const headers = { 'idempotency-key': key };
    onDone(await request('POST /v1/campaigns/{campaign}/webhooks', { params, body, headers }));
  });
  const paste = (text: string): void => {
    setPasted(text);
    setKind(kindOf(addressOf(text)) ?? kind);
  };
  return (
    <Dialog title={t('Add a chat')} onClose={() => onDone()}>
      <Form submit={t('Add')} status={adding} onSubmit={adding.mutate}>
        <SelectField label={t('Service')} value={kind} onChange={({ target }) => setKind(target.value as WebhookKind)}>
          {Object.entries(KINDS).map(([each, { name }]) => (
            <option key={each} value={each}>
              {t(name)}
            </option>
          ))}
        </SelectField>
        <TextField
          label={t('Address')}
          help={t(KINDS[kind].help)}
          required
          autoFocus
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={pasted}
          onChange={({ target }) => paste(target.value)}
        />
        {needsChat && (
          <TextField
            label={t('Chat id')}
            help={t('A group’s number, such as -1001234567890, or a channel’s @name.')}
            required
            maxLength={200}
            value={chatId}
            onChange={({ target }) => setChatId(target.value)}
          />
        )}
        <ContentFields value={content} onChange={setContent} />
      </Form>
    </Dialog>
  );
}

export interface WebhookFormProps {
  webhook: WebhookView;
  onDone: () => void;
}

export function ChangeWebhook({ webhook, onDone }: WebhookFormProps): ReactNode {
  const [t, { params }] = [useMessages(msg), useCampaign()];
  const { id, name, send, language } = webhook;
  const [body, setBody] = useState<Content>({ name: name ?? '', send, language });
  const saving = useMutation({
    mutationFn: () => request('PATCH /v1/campaigns/{campaign}/webhooks/{id}', { params: { ...params, id }, body }),
    onSuccess: onDone,
  });
  return (
    <Dialog title={t('Change what is sent')} onClose={onDone}>
      <Form submit={t('Save')} status={saving} onCancel={onDone} onSubmit={saving.mutate}>
        <ContentFields value={body} onChange={setBody} />
      </Form>
    </Dialog>
  );
}

export function SwitchOn({ webhook: { id, problem }, onDone }: WebhookFormProps): ReactNode {
  const [t, { params }] = [useMessages(msg), useCampaign()];
  // A message that was rejected once would be rejected again.
  const [skipMissed, setSkipMissed] = useState(problem?.code === 'rejected');
  const saving = useMutation({
    mutationFn: () =>
      request('PATCH /v1/campaigns/{campaign}/webhooks/{id}', {
        params: { ...params, id },
        body: { active: true, skipMissed },
      }),
    onSuccess: onDone,
  });
  return (
    <Dialog title={t('Switch on')} onClose={onDone}>
      <Form submit={t('Switch on')} status={saving} onCancel={onDone} onSubmit={saving.mutate}>
        <SelectField
          label={t('What happened while it was off')}
          value={skipMissed ? 'skip' : 'send'}
          onChange={({ target }) => setSkipMissed(target.value === 'skip')}
        >
          <option value="send">{t('Send it now')}</option>
          <option value="skip">{t('Leave it out')}</option>
        </SelectField>
      </Form>
    </Dialog>
  );
}

export function DeleteWebhook({ webhook: { id }, onDone }: WebhookFormProps): ReactNode {
  const [t, { params }] = [useMessages(msg), useCampaign()];
  const deleting = useMutation({
    mutationFn: () =>
      request('DELETE /v1/campaigns/{campaign}/webhooks/{id}', { params: { ...params, id } }).catch(unlessGone),
    onSuccess: onDone,
  });
  return (
    <Dialog title={t('Delete this address')} onClose={onDone}>
      <Form submit={t('Delete')} status={deleting} onCancel={onDone} onSubmit={deleting.mutate}>
        <p>{t('Nothing more is sent there. What has been posted stays in the chat.')}</p>
      </Form>
    </Dialog>
  );
}

export function SigningSecret({ secret, onDone }: { secret: string; onDone: () => void }): ReactNode {
  const t = useMessages(msg);
  return (
    <Dialog title={t('Give this to your program')} onClose={onDone}>
      <CopyField
        label={t('Signing secret')}
        help={t('With it, your program checks that a message comes from here. It is shown only this once.')}
        text={secret}
      />
    </Dialog>
  );
}
