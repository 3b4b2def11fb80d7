import { type ReactNode, useState } from 'react';
import { useCampaign, useSessions } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { SelectField, TextField } from '../ui/index.js';
import { msg } from './locales/index.js';

interface MomentPickerProps {
  label: string;
  /** The label of the choice of no moment. */
  none: string;
  value: number | undefined;
  onChange: (seq: number | undefined) => void;
}

const BY_NUMBER = 'entry';

/** A session's start or end, or any entry by its number. */
export function MomentPicker({ label, none, value, onChange }: MomentPickerProps): ReactNode {
  const [t, { head }] = [useMessages(msg), useCampaign().campaign];
  const [wantsNumber, setWantsNumber] = useState(false);
  // While the user types, the field sets the moment; otherwise the moment sets the field, as after Back.
  const [typed, setTyped] = useState<{ text: string; moment?: number }>();
  const moments = (useSessions().data?.items ?? []).flatMap(({ number, firstSeq, lastSeq, endedAt }) => [
    { seq: firstSeq, name: t('Start of session {session}', { session: number }) },
    ...(endedAt ? [{ seq: lastSeq, name: t('End of session {session}', { session: number }) }] : []),
  ]);
  const isByNumber = value !== undefined && (wantsNumber || !moments.some(({ seq }) => seq === value));
  const choose = (choice: string): void => {
    setWantsNumber(choice === BY_NUMBER);
    onChange(choice === BY_NUMBER ? (value ?? head.seq) : Number(choice) || undefined);
  };
  return (
    <>
      <SelectField
        label={label}
        value={isByNumber ? BY_NUMBER : (value ?? '')}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">{none}</option>
        <option value={BY_NUMBER}>{t('After an entry…')}</option>
        {moments.toReversed().map(({ seq, name }) => (
          <option key={seq} value={seq}>
            {name}
          </option>
        ))}
      </SelectField>
      {isByNumber && (
        <TextField
          type="number"
          label={t('Entry number')}
          min={1}
          max={head.seq}
          required
          value={typed?.moment === value ? typed.text : value}
          onChange={({ target }) => {
            setWantsNumber(true);
            setTyped({ text: target.value, moment: target.validity.valid ? target.valueAsNumber : value });
            if (target.validity.valid) onChange(target.valueAsNumber);
          }}
          onBlur={() => setTyped(undefined)}
        />
      )}
    </>
  );
}
