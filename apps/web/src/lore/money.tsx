import type { ReactNode } from 'react';
import { useFormats } from '../i18n/index.js';
import { TextField } from '../ui/index.js';

export function useMoney(): (amount: number) => string {
  return useFormats().number;
}

interface MoneyFieldProps {
  label: string;
  value: number | undefined;
  onChange: (amount: number | undefined) => void;
}

export function MoneyField({ label, value, onChange }: MoneyFieldProps): ReactNode {
  return (
    <TextField
      type="number"
      label={label}
      min={1}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.valueAsNumber || undefined)}
    />
  );
}
