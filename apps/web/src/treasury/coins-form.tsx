import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { coinName } from '#i18n';
import { useSend } from '../api/index.js';
import { useLanguage, useMessages } from '../i18n/index.js';
import { useWording } from '../sheets/wording.js';
import { Button, Dialog, Form, TextField } from '../ui/index.js';
import { msg } from './locales/index.js';

type Typed = Record<'name' | 'plural' | 'value', string>;

const MOST_COINS = 8;

/** The names and the worth of the campaign's coins. */
export function CoinsForm({ onClose }: { onClose: () => void }): ReactNode {
  const [t, language, { coins }, send] = [useMessages(msg), useLanguage(), useWording(), useSend(onClose)];
  const [rows, setRows] = useState<Typed[]>(() =>
    coins.length === 0
      ? [{ name: '', plural: '', value: '1' }]
      : coins.map((coin) => ({
          name: coinName(coin, 1, language),
          plural: coin.plural ? coinName(coin, 2, language) : '',
          value: String(coin.value),
        })),
  );
  const field = (index: number, key: keyof Typed) => ({
    value: rows[index]![key],
    onChange: ({ target }: { target: { value: string } }): void =>
      setRows(rows.with(index, { ...rows[index]!, [key]: target.value })),
  });
  function save(): void {
    const named = rows.map(({ name, plural, value }) => ({
      name: name.trim(),
      plural: plural.trim() || undefined,
      value: Number(value),
    }));
    send.mutate({ type: 'ChangeSettings', data: { settings: { coins: named } } });
  }
  return (
    <Dialog title={t('Name the coins')} onClose={onClose}>
      <Form submit={t('Save')} status={send} onSubmit={save} onCancel={onClose}>
        <p className="soft">
          {t('Money is counted in the smallest coin, which is worth 1. Naming the coins changes nobody’s balance.')}
        </p>
        {rows.map((_, index) => (
          <div key={index} className="coin-row">
            <TextField label={t('One')} required maxLength={200} {...field(index, 'name')} />
            <TextField label={t('Several')} maxLength={200} {...field(index, 'plural')} />
            <TextField label={t('Worth')} type="number" min={1} required {...field(index, 'value')} />
            <Button icon={X} label={t('Remove this coin')} onClick={() => setRows(rows.toSpliced(index, 1))} />
          </div>
        ))}
        <div>
          <Button
            icon={Plus}
            disabled={rows.length >= MOST_COINS}
            onClick={() => setRows([...rows, { name: '', plural: '', value: '' }])}
          >
            {t('Add a coin')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
