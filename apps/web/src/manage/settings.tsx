import { type ReactNode, useState } from 'react';
import type { JsonObject } from '#api';
import { refreshCampaign, useCampaign, useSend } from '../api/index.js';
import { changedFrom, type Schema, SchemaForm, fieldsOf, tidied } from '../forms/index.js';
import { useWords } from '../i18n/index.js';
import { commonWords, Form, Panel, toast } from '../ui/index.js';
import { words } from './words.js';

export function Settings(): ReactNode {
  const [t, common, { campaign, game }, send] = [useWords(words), useWords(commonWords), useCampaign(), useSend()];
  // Only what was touched is kept here, so that saving does not undo what another GM has changed meanwhile.
  const [edits, setEdits] = useState<JsonObject>();
  const value = { ...campaign.settings, ...edits };
  function edit(next: JsonObject): void {
    const emptied = Object.fromEntries(Object.keys(value).map((name) => [name, undefined]));
    setEdits({ ...edits, ...changedFrom(value, { ...emptied, ...next }) });
  }
  function saved(): void {
    toast(t.saved);
    void refreshCampaign(campaign.id).then(() => setEdits((now) => (now === edits ? undefined : now)));
  }
  // A setting that is emptied goes back to its default; left out, it would stay as it is.
  const defaults = Object.fromEntries(fieldsOf(game.settings as Schema).map(([name, field]) => [name, field.default]));
  const settings = changedFrom(campaign.settings, { ...defaults, ...tidied(game.settings, value) });
  return (
    <Panel title={game.name} lead={t.settingsLead}>
      <Form
        submit={common.save}
        status={send}
        disabled={!edits || JSON.stringify(settings) === '{}'}
        onSubmit={() => send.mutate({ type: 'ChangeSettings', data: { settings } }, { onSuccess: saved })}
      >
        <SchemaForm schema={game.settings} value={value} onChange={edit} game={game} scope="settings" open="all" />
      </Form>
      <p className="soft small">{useWords(game.credit)}</p>
    </Panel>
  );
}
