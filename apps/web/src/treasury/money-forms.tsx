import '../forms/forms.css';
import { type ReactNode, useState } from 'react';
import type { Sheet } from '#api';
import { useCampaign, useSend } from '../api/index.js';
import { MoneyInput } from '../forms/money-input.js';
import { useMessages } from '../i18n/index.js';
import { useWording } from '../sheets/wording.js';
import { Checkbox, Dialog, Form, SelectField, TextField } from '../ui/index.js';
import { PARTY } from './lines.js';
import { msg } from './locales/index.js';

export interface MoneyFormProps {
  holder: string;
  balance: number;
  /** Today's sheets. */
  sheets: readonly Sheet[];
  onClose: () => void;
}

const playing = (sheets: readonly Sheet[]): Sheet[] => sheets.filter(({ kind, retired }) => kind === 'pc' && !retired);

function Amount({ value, onChange }: { value?: number; onChange: (value?: number) => void }): ReactNode {
  const { label } = useWording();
  const set = (given: unknown): void => onChange(typeof given === 'number' ? given : undefined);
  return <MoneyInput slot={{ label: label('amount'), schema: { type: 'integer', minimum: 1 }, value, set }} />;
}

/** Money that the holder pays or, with `receives`, that the GM gives. */
export function PayForm({ holder, sheets, receives, onClose }: MoneyFormProps & { receives?: boolean }): ReactNode {
  const [t, { isGm }, { label }, send] = [useMessages(msg), useCampaign(), useWording(), useSend(onClose)];
  const [money, setMoney] = useState<number>();
  const [to, setTo] = useState('');
  const [why, setWhy] = useState('');
  const [isSecret, setSecret] = useState(false);
  const data = receives
    ? { to: [{ character: holder, money }] }
    : { from: holder, to: [{ character: to || undefined, money }] };
  const pay = (): void =>
    send.mutate({ type: 'Transfer', data, note: why.trim() || undefined, secret: isSecret || undefined });
  const others = [{ id: PARTY, name: label('party') }, ...playing(sheets)].filter(({ id }) => id !== holder);
  return (
    <Dialog title={receives ? t('Add money') : t('Pay')} onClose={onClose}>
      <Form submit={t('Save')} status={send} disabled={!money} onSubmit={pay} onCancel={onClose}>
        <Amount value={money} onChange={setMoney} />
        {!receives && (
          <SelectField label={label('to')} value={to} onChange={({ target }) => setTo(target.value)}>
            <option value="">{t('Nobody: it is spent')}</option>
            {others.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
        <TextField label={t('Why')} maxLength={500} value={why} onChange={({ target }) => setWhy(target.value)} />
        {isGm && (
          <Checkbox
            label={t('The table sees the amount, but not why')}
            checked={isSecret}
            onChange={() => setSecret(!isSecret)}
          />
        )}
      </Form>
    </Dialog>
  );
}

export function SplitForm({ holder, balance, sheets, onClose }: MoneyFormProps): ReactNode {
  const [t, { label, money }, send] = [useMessages(msg), useWording(), useSend(onClose)];
  const [amount, setAmount] = useState<number | undefined>(balance);
  const [among, setAmong] = useState(() => playing(sheets).map(({ id }) => id));
  const [why, setWhy] = useState('');
  const share = among.length > 0 ? Math.floor((amount ?? 0) / among.length) : 0;
  const left = (amount ?? 0) - share * among.length;
  const split = (): void =>
    send.mutate({ type: 'SplitMoney', data: { from: holder, among, amount }, note: why.trim() || undefined });
  return (
    <Dialog title={t('Split')} onClose={onClose}>
      <Form submit={t('Split')} status={send} disabled={share < 1} onSubmit={split} onCancel={onClose}>
        <Amount value={amount} onChange={setAmount} />
        <fieldset>
          <legend>{label('among')}</legend>
          <div className="row">
            {playing(sheets).map(({ id, name }) => (
              <Checkbox
                key={id}
                label={name}
                checked={among.includes(id)}
                onChange={({ target }) =>
                  setAmong(target.checked ? [...among, id] : among.filter((each) => each !== id))
                }
              />
            ))}
          </div>
        </fieldset>
        <TextField label={t('Why')} maxLength={500} value={why} onChange={({ target }) => setWhy(target.value)} />
        <p role="status">
          {t('Each gets {share}.', { share: money(share) })}{' '}
          {share > 0 && left > 0 && t('What does not divide stays: {amount}.', { amount: money(left) })}
        </p>
      </Form>
    </Dialog>
  );
}
