import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { JsonObject, LoreDetail, LoreRef, TimelineItem } from '#api';
import { request, sendCommand, useCampaign, useKeyedMutation, useSend } from '../api/index.js';
import { readable } from '../entries/entry.js';
import { useMessages } from '../i18n/index.js';
import { NoteField } from '../notes/note-area.js';
import { Checkbox, Dialog, Form, SelectField, Tabs, TextArea, TextField, toast } from '../ui/index.js';
import { msg } from './locales/index.js';
import { isSecretPage, keysOf, KIND_NAMES, useNames } from './names.js';
import { PagePicker } from './page-picker.js';

interface Draft {
  kind: LoreRef['kind'];
  name: string;
  /** One to a line, since a name may have a comma. */
  aliases: string;
  text: string;
}

const linesOf = (text: string): string[] => [...new Set(text.split('\n').map((line) => line.trim()))].filter(Boolean);

function dataOf({ kind, name, aliases, text }: Draft): JsonObject {
  return { kind, name: name.trim(), aliases: aliases.trim() ? linesOf(aliases) : undefined, text: text || undefined };
}

const idIn = (item: TimelineItem): string => readable(item)!.events[0]!.data.lore as string;

interface FieldsProps {
  draft: Draft;
  onChange: (draft: Draft) => void;
  hasName?: boolean;
  isSecret: boolean;
}

function Fields({ draft, onChange, hasName = true, isSecret }: FieldsProps): ReactNode {
  const t = useMessages(msg);
  const set = (change: Partial<Draft>): void => onChange({ ...draft, ...change });
  return (
    <>
      {hasName && (
        <div className="row filters">
          <TextField
            label={t('Name')}
            required
            maxLength={200}
            value={draft.name}
            onChange={({ target }) => set({ name: target.value })}
          />
          <SelectField
            label={t('Kind')}
            value={draft.kind}
            onChange={({ target }) => set({ kind: target.value as Draft['kind'] })}
          >
            {keysOf(KIND_NAMES).map((kind) => (
              <option key={kind} value={kind}>
                {t(KIND_NAMES[kind])}
              </option>
            ))}
          </SelectField>
        </div>
      )}
      <TextArea
        label={t('Other names')}
        help={t('One to a line. They link in every note, old ones too.')}
        value={draft.aliases}
        onChange={({ target }) => set({ aliases: target.value })}
      />
      <NoteField
        label={isSecret ? t('What only you know') : t('What is known')}
        isSecret={isSecret}
        value={draft.text}
        onText={(text) => set({ text })}
      />
    </>
  );
}

interface NewLoreProps {
  /** Words from a note, which may also be another name for a page that exists. */
  name?: string;
  isSecret?: boolean;
  onClose: () => void;
}

export function NewLore({ name, isSecret = false, onClose }: NewLoreProps): ReactNode {
  const [t, { params }, pages] = [useMessages(msg), useCampaign(), useNames()];
  const [draft, setDraft] = useState<Draft>({ kind: 'person', name: name ?? '', aliases: '', text: '' });
  const [secret, setSecret] = useState(isSecret);
  const [tab, setTab] = useState<'new' | 'alias'>('new');
  const [[lore], setLore] = useState<string[]>([]);
  const add = useSend(() => {
    toast(t('{name} now links wherever it is written.', { name: draft.name }));
    onClose();
  });
  const addAlias = useKeyedMutation(
    async ({ id, inSecret }: { id: string; inSecret: boolean }, key) => {
      // A public entry starts from the table's list, or it would publish the secret names.
      const query = { view: inSecret ? undefined : ('table' as const) };
      const { aliases } = await request('GET /v1/campaigns/{campaign}/lore/{lore}', {
        params: { ...params, lore: id },
        query,
      });
      const data = { lore: id, aliases: [...new Set([...aliases, name!])] };
      return sendCommand(params.campaign, { type: 'ChangeLore', data, secret: inSecret }, key);
    },
    { onSuccess: onClose },
  );
  const isOfSecretPage = tab === 'alias' && pages.some((page) => page.id === lore && isSecretPage(page));
  const form = (
    <Form
      submit={t('Save')}
      status={tab === 'new' ? add : addAlias}
      disabled={tab === 'alias' && !lore}
      onCancel={onClose}
      onSubmit={() =>
        tab === 'new'
          ? add.mutate({ type: 'AddLore', data: dataOf(draft), secret })
          : addAlias.mutate({ id: lore!, inSecret: secret || isOfSecretPage })
      }
    >
      {tab === 'new' ? (
        <Fields draft={draft} onChange={setDraft} isSecret={secret} />
      ) : (
        <PagePicker label={t('Whose name is it?')} value={lore ? [lore] : []} onChange={setLore} />
      )}
      <Checkbox
        label={t('Keep it from the table')}
        checked={secret || isOfSecretPage}
        onChange={({ target }) => setSecret(target.checked)}
      />
    </Form>
  );
  const tabs = [
    { id: 'new', label: t('New page') },
    { id: 'alias', label: t('Another name for…') },
  ] as const;
  return (
    <Dialog title={name ?? t('New page')} onClose={onClose}>
      {name ? (
        <Tabs label={name} tabs={tabs} value={tab} onChange={setTab}>
          {form}
        </Tabs>
      ) : (
        form
      )}
    </Dialog>
  );
}

interface PageFormProps {
  page: LoreDetail;
  onClose: () => void;
}

/** Changes one half of a page. The public half starts from what the table has, and each sends only what was changed. */
export function EditLore({ page, secret, onClose }: PageFormProps & { secret: boolean }): ReactNode {
  const [t, send] = [useMessages(msg), useSend(onClose)];
  const { known, secretText } = page.gm!;
  const knownAliases = secret ? page.aliases.filter((alias) => known?.aliases.includes(alias)) : [];
  const { kind, name, aliases, text } = secret ? { ...page, text: secretText } : known!;
  const own = aliases.filter((alias) => !knownAliases.includes(alias));
  const [start] = useState<Draft>({ kind, name, aliases: own.join('\n'), text: text ?? '' });
  const [draft, setDraft] = useState(start);
  const changed = keysOf(draft).filter((field) => draft[field] !== start[field]);
  const values = {
    ...draft,
    name: draft.name.trim(),
    aliases: [...new Set([...knownAliases, ...linesOf(draft.aliases)])],
  };
  const data = {
    lore: (secret ? page : known!).id,
    ...Object.fromEntries(changed.map((field) => [field, values[field]])),
  };
  return (
    <Dialog title={secret ? t('The GM’s half') : t('What the table knows')} onClose={onClose}>
      <Form
        submit={t('Save')}
        status={send}
        disabled={changed.length === 0}
        onCancel={onClose}
        onSubmit={() => send.mutate({ type: 'ChangeLore', data, secret })}
      >
        <Fields
          draft={draft}
          onChange={setDraft}
          hasName={page.character !== page.id && (!secret || !known)}
          isSecret={secret}
        />
      </Form>
    </Dialog>
  );
}

/** Gives a secret page a public half. Under another name that is a page of its own, joined to this one in secret. */
export function ShowLore({ page, onClose }: PageFormProps): ReactNode {
  const [t, { params }] = [useMessages(msg), useCampaign()];
  const [draft, setDraft] = useState<Draft>({ kind: page.kind, name: page.name, aliases: '', text: '' });
  const show = useKeyedMutation(
    async (data: JsonObject, key) => {
      const into = idIn(await sendCommand(params.campaign, { type: 'AddLore', data }, key));
      if (into === page.id) return;
      await sendCommand(
        params.campaign,
        { type: 'MergeLore', data: { lore: page.id, into }, secret: true },
        `${key}-merge`,
      );
    },
    { onSuccess: onClose },
  );
  return (
    <Dialog title={t('Show to the table')} onClose={onClose}>
      <p className="soft">{t('The table will read only what you write here. Your half stays secret.')}</p>
      <Form
        submit={t('Show to the table')}
        status={show}
        onCancel={onClose}
        onSubmit={() => show.mutate(dataOf(draft))}
      >
        <Fields draft={draft} onChange={setDraft} isSecret={false} />
      </Form>
    </Dialog>
  );
}

export function MergeLore({ page, onClose }: PageFormProps): ReactNode {
  const [t, { home }, navigate, pages] = [useMessages(msg), useCampaign(), useNavigate(), useNames()];
  const [[into], setInto] = useState<string[]>([]);
  const [isChecked, setChecked] = useState(false);
  const secret = isChecked || pages.some((each) => (each.id === page.id || each.id === into) && isSecretPage(each));
  const send = useSend(() => {
    onClose();
    void navigate(`${home}/lore/${into}`, { replace: true });
  });
  return (
    <Dialog title={t('Merge {name}', { name: page.name })} onClose={onClose}>
      <Form
        submit={t('Merge')}
        status={send}
        disabled={!into}
        onCancel={onClose}
        onSubmit={() => send.mutate({ type: 'MergeLore', data: { lore: page.id, into }, secret })}
      >
        <PagePicker
          label={t('It is the same as')}
          help={t('That page stays, and gains this one’s names, text and threads. Undoing the entry parts them again.')}
          except={page.id}
          value={into ? [into] : []}
          onChange={setInto}
        />
        <Checkbox
          label={t('Keep it from the table')}
          checked={secret}
          onChange={({ target }) => setChecked(target.checked)}
        />
      </Form>
    </Dialog>
  );
}
