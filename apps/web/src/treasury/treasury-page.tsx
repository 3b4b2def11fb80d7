import './treasury.css';
import { Coins, Divide, Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Sheet, Sheets } from '#api';
import { useCampaign, useSheets } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { MomentPicker } from '../sheets/moment-picker.js';
import { useWording } from '../sheets/wording.js';
import { useUrlState } from '../shell/url-state.js';
import { Button, Empty, Loaded, Page, SelectField, Tabs } from '../ui/index.js';
import { CoinsForm } from './coins-form.js';
import { Items } from './items.js';
import { PARTY } from './lines.js';
import { msg } from './locales/index.js';
import { PayForm, SplitForm } from './money-forms.js';
import { Purse } from './purse.js';

function HolderPicker({ holder, sheets: { items, party } }: { holder: string; sheets: Sheets }): ReactNode {
  const [t, { label, money }, address] = [useMessages(msg), useWording(), useUrlState()];
  const options = (some: Pick<Sheet, 'id' | 'name' | 'money'>[]): ReactNode =>
    some.map(({ id, name, money: amount }) => <option key={id} value={id}>{`${name} · ${money(amount)}`}</option>);
  const groups: [string, Sheet[]][] = [
    [t('Retired'), items.filter(({ kind, retired }) => kind === 'pc' && retired)],
    [t('NPCs'), items.filter(({ kind }) => kind === 'npc')],
  ];
  return (
    <SelectField
      label={t('Whose')}
      value={holder}
      onChange={({ target }) => address.set({ holder: target.value, before: undefined })}
    >
      {options([{ id: PARTY, name: label('party'), money: party.money }])}
      {options(items.filter(({ kind, retired }) => kind === 'pc' && !retired))}
      {groups.map(
        ([name, some]) =>
          some.length > 0 && (
            <optgroup key={name} label={name}>
              {options(some)}
            </optgroup>
          ),
      )}
    </SelectField>
  );
}

function Actions({ holder, balance, sheets }: { holder: string; balance: number; sheets: Sheet[] }): ReactNode {
  const [t, { isGm, me }] = [useMessages(msg), useCampaign()];
  const [open, setOpen] = useState<'add' | 'pay' | 'split' | 'coins'>();
  const mayPay = balance > 0 && (isGm || (me.role === 'player' && me.characters?.includes(holder)));
  const form = { holder, balance, sheets, onClose: (): void => setOpen(undefined) };
  return (
    <>
      {isGm && (
        <Button icon={Plus} onClick={() => setOpen('add')}>
          {t('Add money')}
        </Button>
      )}
      {mayPay && (
        <>
          <Button icon={Minus} onClick={() => setOpen('pay')}>
            {t('Pay')}
          </Button>
          <Button icon={Divide} onClick={() => setOpen('split')}>
            {t('Split')}
          </Button>
        </>
      )}
      {isGm && (
        <Button icon={Coins} variant="quiet" onClick={() => setOpen('coins')}>
          {t('Name the coins')}
        </Button>
      )}
      {(open === 'add' || open === 'pay') && <PayForm {...form} receives={open === 'add'} />}
      {open === 'split' && <SplitForm {...form} />}
      {open === 'coins' && <CoinsForm onClose={form.onClose} />}
    </>
  );
}

export function TreasuryPage(): ReactNode {
  const [t, { label }, address] = [useMessages(msg), useWording(), useUrlState()];
  const [holder, at] = [address.text('holder') ?? PARTY, address.number('at')];
  const tab = address.text('show') === 'items' || address.text('item') ? 'items' : 'money';
  const sheets = useSheets(at);
  const owned = holder === PARTY ? sheets.data?.party : sheets.data?.items.find(({ id }) => id === holder);
  const tabs = [
    { id: 'money', label: label('money') },
    { id: 'items', label: t('Items') },
  ];
  const actions = sheets.data && owned && at === undefined && (
    <Actions holder={holder} balance={owned.money} sheets={sheets.data.items} />
  );
  return (
    <Page title={t('Treasury')} lead={t('What came in, what went out, and why.')} actions={actions}>
      <div className="row filters">
        {sheets.data && <HolderPicker holder={holder} sheets={sheets.data} />}
        <MomentPicker
          label={t('As it stood')}
          none={t('Now')}
          value={at}
          onChange={(seq) => address.set({ at: seq, before: undefined })}
        />
      </div>
      <Loaded query={sheets}>
        {() =>
          owned ? (
            <Tabs
              label={t('Treasury')}
              tabs={tabs}
              value={tab}
              onChange={(show) => address.set({ show, before: undefined })}
            >
              {tab === 'money' ? (
                <Purse holder={holder} at={at} />
              ) : (
                <Items holder={holder} at={at} held={owned.items} />
              )}
            </Tabs>
          ) : (
            <Empty
              title={t('This character is not in the story at that moment')}
              hint={t('Choose someone else, or a later moment.')}
            />
          )
        }
      </Loaded>
    </Page>
  );
}
