import '../manage/manage.css';
import { useMutation } from '@tanstack/react-query';
import { Pencil, Plus, Send, Trash2 } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import type { WebhookView } from '#api';
import { refresh, request, useCampaign, useGet } from '../api/index.js';
import { LOCALE_DETAILS, useFormats, useMessages } from '../i18n/index.js';
import { Badge, Button, Empty, Loaded, Notice, Panel, toast, toastError } from '../ui/index.js';
import { KINDS, SENDS } from './choices.js';
import { msg } from './locales/index.js';
import {
  AddWebhook,
  ChangeWebhook,
  DeleteWebhook,
  SigningSecret,
  SwitchOn,
  type WebhookFormProps,
} from './webhook-forms.js';

const LIST = 'GET /v1/campaigns/{campaign}/webhooks';

function Status({ webhook: { active, problem } }: { webhook: WebhookView }): ReactNode {
  const t = useMessages(msg);
  if (!active) return <Badge tone={problem ? 'accent' : 'neutral'}>{t('Switched off')}</Badge>;
  return problem ? <Badge tone="gold">{t('Trying again')}</Badge> : <Badge tone="good">{t('On')}</Badge>;
}

function Webhook({ webhook }: { webhook: WebhookView }): ReactNode {
  const [t, { dateTime, time }, { params }] = [useMessages(msg), useFormats(), useCampaign()];
  const { id, kind, send, language, url, active, problem, nextTryAt, lastDeliveredAt } = webhook;
  const name = webhook.name ?? t(KINDS[kind].name);
  const [task, setTask] = useState<{ Form: ComponentType<WebhookFormProps> }>();
  const reload = (): Promise<void> => refresh(LIST, { params });
  const testing = useMutation({
    mutationFn: () => request('POST /v1/campaigns/{campaign}/webhooks/{id}/test', { params: { ...params, id } }),
    onSuccess: ({ ok }) => ok && toast(t('The test was delivered.')),
    onError: toastError,
    onSettled: reload,
  });
  const switchingOff = useMutation({
    mutationFn: () =>
      request('PATCH /v1/campaigns/{campaign}/webhooks/{id}', { params: { ...params, id }, body: { active: false } }),
    onError: toastError,
    onSettled: reload,
  });
  const finish = (): void => {
    setTask(undefined);
    testing.reset();
    void reload();
  };
  const failedTest = testing.data?.problem;
  return (
    <article className="member webhook stack tight" aria-label={name}>
      <div className="row spread">
        <div className="row">
          <h3>{name}</h3>
          <Status webhook={webhook} />
        </div>
        <div className="row">
          <Button
            variant="quiet"
            icon={Pencil}
            label={t('Change {name}', { name })}
            onClick={() => setTask({ Form: ChangeWebhook })}
          />
          <Button
            variant="quiet"
            icon={Trash2}
            label={t('Delete {name}', { name })}
            onClick={() => setTask({ Form: DeleteWebhook })}
          />
        </div>
      </div>
      <p className="soft">{[t(SENDS[send].name), LOCALE_DETAILS[language].name, url].join(' · ')}</p>
      <p className="soft small">
        {lastDeliveredAt ? t('Last delivery: {when}', { when: dateTime(lastDeliveredAt) }) : t('Nothing delivered yet')}
      </p>
      {problem && (
        <Notice tone={active ? 'gold' : 'accent'} role="status">
          <p>{problem.detail}</p>
          {nextTryAt && <p>{t('Nothing is lost. The next try is at {when}.', { when: time(nextTryAt) })}</p>}
        </Notice>
      )}
      {failedTest && failedTest.code !== problem?.code && (
        <Notice tone="accent" role="alert">
          <p>{t('The test was not delivered. {why}', { why: failedTest.detail })}</p>
        </Notice>
      )}
      <div className="row">
        <Button icon={Send} aria-busy={testing.isPending} onClick={() => testing.isPending || testing.mutate()}>
          {t('Send a test')}
        </Button>
        <Button onClick={() => (active ? switchingOff.mutate() : setTask({ Form: SwitchOn }))}>
          {active ? t('Switch off') : t('Switch on')}
        </Button>
      </div>
      {task && <task.Form webhook={webhook} onDone={finish} />}
    </article>
  );
}

export function WebhooksPage(): ReactNode {
  const [t, { params }] = [useMessages(msg), useCampaign()];
  const webhooks = useGet(LIST, { params, poll: true });
  const [isAdding, setAdding] = useState(false);
  const [secret, setSecret] = useState<string>();
  return (
    <Panel
      title={t('Chats and webhooks')}
      lead={t('Post the campaign to the group’s chat. Only what the table sees goes out, and nobody is pinged.')}
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
          {t('Add a chat')}
        </Button>
      }
    >
      <Loaded query={webhooks}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty
              title={t('Nothing is posted anywhere yet')}
              hint={t('Paste an address from Discord, Slack or Telegram, then send a test.')}
            />
          ) : (
            items.map((webhook) => <Webhook key={webhook.id} webhook={webhook} />)
          )
        }
      </Loaded>
      {isAdding && (
        <AddWebhook
          onDone={(added) => {
            setAdding(false);
            if (added?.kind === 'standard') setSecret(added.secret);
            void refresh(LIST, { params });
          }}
        />
      )}
      {secret && <SigningSecret secret={secret} onDone={() => setSecret(undefined)} />}
    </Panel>
  );
}
