import type { ReactNode } from 'react';
import type { SessionView } from '#api';
import { useSessions, useSheets } from '../api/index.js';
import { defineWords, useWords } from '../i18n/index.js';
import { commonWords, SelectField } from '../ui/index.js';
import { words as entryWords } from './words.js';

const words = defineWords({
  session: ['Session', 'Sessione'],
  whole: ['The whole campaign', 'Tutta la campagna'],
  character: ['Character', 'Personaggio'],
  everyone: ['Everyone', 'Tutti'],
});

export function sessionAt(sessions: readonly SessionView[], seq: number): SessionView | undefined {
  return sessions.find(({ firstSeq, lastSeq }) => firstSeq <= seq && seq <= lastSeq);
}

/** "Session 2 · The mountain hut". */
export function useSessionName(): (number: number | null) => string {
  const [t, { between }, sessions] = [useWords(commonWords), useWords(entryWords), useSessions().data?.items];
  return (number) =>
    number === null ? between : [t.session(number), sessions?.[number - 1]?.title].filter(Boolean).join(' · ');
}

interface PickerProps<T> {
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

export function SessionPicker({ value, onChange, required }: PickerProps<number> & { required?: boolean }): ReactNode {
  const [t, nameOf, sessions] = [useWords(words), useSessionName(), useSessions().data?.items];
  return (
    <SelectField
      label={t.session}
      value={value ?? ''}
      onChange={({ target }) => onChange(Number(target.value) || undefined)}
    >
      {!required && <option value="">{t.whole}</option>}
      {sessions?.map(({ number }) => (
        <option key={number} value={number}>
          {nameOf(number)}
        </option>
      ))}
    </SelectField>
  );
}

export function CharacterPicker({ value, onChange }: PickerProps<string>): ReactNode {
  const [t, sheets] = [useWords(words), useSheets().data?.items];
  return (
    <SelectField label={t.character} value={value ?? ''} onChange={({ target }) => onChange(target.value || undefined)}>
      <option value="">{t.everyone}</option>
      {sheets
        ?.toSorted((a, b) => b.kind.localeCompare(a.kind))
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
    </SelectField>
  );
}
