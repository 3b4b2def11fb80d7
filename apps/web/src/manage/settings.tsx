import { type ReactNode, useState } from 'react';
import type { JsonObject } from '#api';
import { useCampaign, useSend } from '../api/index.js';
import { changedFrom, type Schema, SchemaForm, fieldsOf, tidied } from '../forms/index.js';
import { useWords } from '../i18n/index.js';
import { commonWords, Form, Panel, toast } from '../ui/index.js';
import { words } from './words.js';

export function Settings(): ReactNode {
  const [t, common, { campaign, game }, send] = [useWords(words), useWords(commonWords), useCampaign(), useSend()];
  const [edited, setEdited] = useState<JsonObject>();
  const value = edited ?? campaign.settings;
  // A setting that is emptied goes back to its default; left out, it would stay as it is.
  const defaults = Object.fromEntries(fieldsOf(game.settings as Schema).map(([name, field]) => [name, field.default]));
  const settings = changedFrom(campaign.settings, { ...defaults, ...tidied(game.settings, value) });
  return (
    <Panel title={game.name} lead={t.settingsLead}>
      <Form
        submit={common.save}
        status={send}
        disabled={!edited || JSON.stringify(settings) === '{}'}
        onSubmit={() =>
          send.mutate({ type: 'ChangeSettings', data: { settings } }, { onSuccess: () => toast(t.saved) })
        }
      >
        <SchemaForm schema={game.settings} value={value} onChange={setEdited} game={game} scope="settings" open="all" />
      </Form>
      <p className="soft small">{useWords(game.credit)}</p>
    </Panel>
  );
}
