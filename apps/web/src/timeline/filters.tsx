import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useCampaign } from '../api/index.js';
import { CharacterPicker, SessionPicker } from '../entries/pickers.js';
import { useWords } from '../i18n/index.js';
import { useUrlState } from '../shell/url-state.js';
import { SelectField, TextField, useDebounced } from '../ui/index.js';
import { eventWords, words } from './words.js';

const FIRST_PAGE = { after: undefined, before: undefined, open: undefined };

function Search(): ReactNode {
  const [t, address] = [useWords(words), useUrlState()];
  const sought = address.text('q') ?? '';
  // While the user types, the field sets the URL; otherwise the URL sets the field.
  const [typed, setTyped] = useState<string>();
  const seek = (q: string | undefined): void => {
    if (q !== undefined && q !== sought) address.set({ ...FIRST_PAGE, q }, { replace: true });
  };
  const debounced = useDebounced(typed);
  const onSettled = useEffectEvent(seek);
  useEffect(() => onSettled(debounced), [debounced]);
  return (
    <TextField
      type="search"
      label={t.search}
      placeholder={t.searchHint}
      maxLength={200}
      value={typed ?? sought}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={() => {
        seek(typed);
        setTyped(undefined);
      }}
    />
  );
}

export function Filters({ order }: { order: 'asc' | 'desc' }): ReactNode {
  const [t, kinds, address, { game }] = [useWords(words), useWords(eventWords), useUrlState(), useCampaign()];
  const set = (name: string, value: string | number | undefined): void => address.set({ ...FIRST_PAGE, [name]: value });
  return (
    <div className="row filters" role="search">
      <Search />
      <div className="field without-contents">
        <SessionPicker value={address.number('session')} onChange={(number) => set('session', number)} />
      </div>
      <CharacterPicker value={address.text('character')} onChange={(id) => set('character', id)} />
      <SelectField
        label={t.kind}
        value={address.text('event') ?? ''}
        onChange={({ target }) => set('event', target.value)}
      >
        <option value="">{t.everything}</option>
        {Object.entries(kinds)
          .filter(([kind]) => game.events.some(({ type }) => type === kind))
          .map(([kind, name]) => (
            <option key={kind} value={kind}>
              {name}
            </option>
          ))}
      </SelectField>
      <SelectField label={t.order} value={order} onChange={({ target }) => set('order', target.value)}>
        <option value="asc">{t.asc}</option>
        <option value="desc">{t.desc}</option>
      </SelectField>
    </div>
  );
}
