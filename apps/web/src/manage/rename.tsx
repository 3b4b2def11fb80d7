import { type ReactNode, useState } from 'react';
import { refresh, useCampaign, useSend } from '../api/index.js';
import { useCampaignList } from '../campaigns/campaign-list.js';
import { useMessages } from '../i18n/index.js';
import { Form, Notice, Panel, TextField, toast } from '../ui/index.js';
import { msg } from './locales/index.js';

export function Rename(): ReactNode {
  const [t, { campaign }, others = []] = [useMessages(msg), useCampaign(), useCampaignList().data?.items];
  const [typed, setTyped] = useState<string>();
  const send = useSend(() => {
    toast(t('The campaign has its new name.'));
    void refresh('GET /v1/campaigns').then(() => setTyped(undefined));
  });
  const name = (typed ?? campaign.name).trim();
  const isNew = name !== '' && name !== campaign.name;
  const isTaken = others.some(
    (other) => other.id !== campaign.id && 'name' in other && other.name.toLowerCase() === name.toLowerCase(),
  );
  return (
    <Panel title={t('The campaign’s name')} lead={t('Links and play files keep working under a new name.')}>
      <Form
        submit={t('Rename')}
        status={send}
        disabled={!isNew || isTaken}
        onSubmit={() => send.mutate({ type: 'RenameCampaign', data: { name } })}
      >
        <TextField
          label={t('Name')}
          maxLength={200}
          value={typed ?? campaign.name}
          onChange={({ target }) => setTyped(target.value)}
        />
        {isNew && isTaken && (
          <Notice tone="accent" role="alert">
            {t('Another campaign has this name. Choose one that tells them apart.')}
          </Notice>
        )}
      </Form>
    </Panel>
  );
}
