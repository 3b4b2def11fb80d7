import { type ReactNode, useState } from 'react';
import type { JsonObject } from '#api';
import { refreshCampaign, useCampaign, useSend } from '../api/index.js';
import { changedFrom, Conflicts, merged, type Schema, SchemaForm, fieldsOf, tidied } from '../forms/index.js';
import { useMessages } from '../i18n/index.js';
import { Form, Panel, toast } from '../ui/index.js';
import { msg } from './locales/index.js';
import { Rename } from './rename.js';

export function Settings(): ReactNode {
  return (
    <>
      <GameSettings />
      <Rename />
    </>
  );
}

function GameSettings(): ReactNode {
  const [t, { campaign, game }, send] = [useMessages(msg), useCampaign(), useSend()];
  // Only what was touched is kept here, so that saving does not undo what another GM has changed meanwhile.
  const [edits, setEdits] = useState<JsonObject>();
  const [saving, setSaving] = useState<JsonObject>();
  const value = { ...campaign.settings, ...edits };
  const [seen, setSeen] = useState(campaign.settings);
  const [conflicts, setConflicts] = useState<string[]>([]);
  if (seen !== campaign.settings) {
    const now = merged(seen, { ...seen, ...edits }, campaign.settings);
    setSeen(campaign.settings);
    // After a save, what changes is this form's own doing.
    if (edits && edits !== saving) {
      setEdits(changedFrom(campaign.settings, now.value));
      setConflicts(now.conflicts);
    }
  }
  function edit(next: JsonObject): void {
    setConflicts([]);
    const emptied = Object.fromEntries(Object.keys(value).map((name) => [name, undefined]));
    setEdits({ ...edits, ...changedFrom(value, { ...emptied, ...next }) });
  }
  function saved(): void {
    toast(t('The settings have changed.'));
    void refreshCampaign(campaign.id).then(() => setEdits((now) => (now === edits ? undefined : now)));
  }
  // A setting that is emptied goes back to its default; left out, it would stay as it is.
  const defaults = Object.fromEntries(fieldsOf(game.settings as Schema).map(([name, field]) => [name, field.default]));
  const settings = changedFrom(campaign.settings, { ...defaults, ...tidied(game.settings, value) });
  return (
    <Panel
      title={game.name}
      lead={t('A change holds from now on and is written in the timeline. What was played stays as it was.')}
    >
      <Form
        submit={t('Save')}
        status={send}
        disabled={!edits || JSON.stringify(settings) === '{}'}
        onSubmit={() => {
          setSaving(edits);
          send.mutate({ type: 'ChangeSettings', data: { settings } }, { onSuccess: saved });
        }}
      >
        <SchemaForm schema={game.settings} value={value} onChange={edit} game={game} scope="settings" open="all" />
        <Conflicts paths={conflicts} scope="settings" />
      </Form>
      <p className="soft small">{t(game.credit)}</p>
    </Panel>
  );
}
