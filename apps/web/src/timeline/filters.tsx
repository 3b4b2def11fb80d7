import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useCampaign } from '../api/index.js';
import { CharacterPicker, SessionPicker } from '../entries/pickers.js';
import { useMessages } from '../i18n/index.js';
import { useUrlState } from '../shell/url-state.js';
import { SelectField, TextField, useDebounced } from '../ui/index.js';
import { msg } from './locales/index.js';

/** The events worth filtering by, where the game has them. */
const EVENT_NAMES = {
  NoteAdded: msg('Notes'),
  TestResolved: msg('Tests'),
  AttackResolved: msg('Attacks'),
  DamageTaken: msg('Damage'),
  DiceRolled: msg('Free rolls'),
  CharacterCreated: msg('New characters'),
  SheetAdjusted: msg('Sheets adjusted by hand'),
  MoneyTransferred: msg('Money changing hands'),
  TimeAdvanced: msg('Time passing'),
  RuleWaived: msg('Waived rules'),
  EntriesVoided: msg('Voids'),
  EntryAmended: msg('Amendments'),
  DisputeOpened: msg('Disputes'),
  DisputeRuled: msg('Rulings'),
  SettingsChanged: msg('Changes of settings'),
};

/** Each takes in several events: every game has its own for gear. */
export const TOPICS = ['story', 'diary', 'items'] as const;

/** The parameter that a choice under Show sets. */
function filterFor(choice: string): Record<string, string> {
  if (choice === 'starred') return { starred: 'true' };
  return TOPICS.some((topic) => topic === choice) ? { topic: choice } : { event: choice };
}

export const FIRST_PAGE = { after: undefined, before: undefined, open: undefined };

function Search(): ReactNode {
  const [t, address] = [useMessages(msg), useUrlState()];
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
      label={t('Search')}
      placeholder={t('Words, or an entry’s number')}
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
  const [t, address, { game, me, isGm }] = [useMessages(msg), useUrlState(), useCampaign()];
  const set = (name: string, value: string | number | undefined): void => address.set({ ...FIRST_PAGE, [name]: value });
  return (
    <div className="row filters" role="search">
      <Search />
      <div className="field without-contents">
        <SessionPicker value={address.number('session')} onChange={(number) => set('session', number)} />
      </div>
      <CharacterPicker value={address.text('character')} onChange={(id) => set('character', id)} />
      <SelectField
        label={t('Show')}
        value={address.text('starred') ? 'starred' : (address.text('topic') ?? address.text('event') ?? '')}
        onChange={({ target: { value } }) =>
          address.set({
            ...FIRST_PAGE,
            event: undefined,
            topic: undefined,
            starred: undefined,
            ...filterFor(value),
          })
        }
      >
        <option value="">{t('Everything')}</option>
        <option value="story">{t('The story alone')}</option>
        <option value="starred">{t('Starred moments')}</option>
        {me.role !== 'viewer' && <option value="diary">{isGm ? t('Players’ diaries') : t('My diary')}</option>}
        <option value="items">{t('Items, loot and gear')}</option>
        {Object.entries(EVENT_NAMES)
          .filter(([kind]) => game.events.some(({ type }) => type === kind))
          .map(([kind, name]) => (
            <option key={kind} value={kind}>
              {t(name)}
            </option>
          ))}
      </SelectField>
      <SelectField label={t('Order')} value={order} onChange={({ target }) => set('order', target.value)}>
        <option value="asc">{t('Oldest first')}</option>
        <option value="desc">{t('Newest first')}</option>
      </SelectField>
    </div>
  );
}
