import type { ReactNode } from 'react';
import type { EntryView, Preview, GivenRoll } from '#api';
import { useMessages } from '../i18n/index.js';
import { TextField } from '../ui/index.js';
import { amendableRolls, typedRoll } from './correction.js';
import { msg } from './locales/index.js';

interface DiceFieldsProps {
  entry: EntryView;
  /** The rolls that the amended command asks for, where they differ. */
  needed: Preview['rolls'];
  onChange: (name: string, roll: GivenRoll | undefined) => void;
}

export function DiceFields({ entry, needed, onChange }: DiceFieldsProps): ReactNode {
  const t = useMessages(msg);
  const made = amendableRolls(entry);
  const rolls = [...new Map([...made, ...needed].map((roll) => [roll.name, roll])).values()];
  if (rolls.length === 0) return null;
  return (
    <fieldset className="stack tight">
      <legend className="eyebrow">{t('Dice')}</legend>
      <p className="soft small">
        {t('Leave a roll empty to keep it, or type its faces with spaces between them.')}{' '}
        {rolls.some(({ kind }) => kind === 'odd') && t('How many came up odd is enough.')}
      </p>
      <div className="row filters">
        {rolls.map((roll) => {
          const { name, title, kind, count, sides } = roll;
          const old = made.find((each) => each.name === name && each.count === count && each.sides === sides);
          return (
            <TextField
              key={name}
              label={kind === 'cards' ? title : `${title}, ${count}d${sides}`}
              placeholder={
                old
                  ? t('was {faces}', { faces: old.faces.join(' ') || String(old.total) })
                  : t('empty: the ledger rolls')
              }
              autoComplete="off"
              onChange={({ target }) => onChange(name, typedRoll(target.value, roll))}
            />
          );
        })}
      </div>
    </fieldset>
  );
}
