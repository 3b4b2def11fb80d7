import type { ReactNode } from 'react';
import type { SessionView } from '#api';
import { useScene, useSessions, useSheets } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { SelectField } from '../ui/index.js';
import { msg } from './locales/index.js';

export function sessionAt(sessions: readonly SessionView[], seq: number): SessionView | undefined {
  return sessions.find(({ firstSeq, lastSeq }) => firstSeq <= seq && seq <= lastSeq);
}

/** "Session 2 · The mountain hut". */
export function useSessionName(): (number: number | null) => string {
  const [t, sessions] = [useMessages(msg), useSessions().data?.items];
  return (number) =>
    number === null
      ? t('Between sessions')
      : [t('Session {number}', { number }), sessions?.find((each) => each.number === number)?.title]
          .filter(Boolean)
          .join(' · ');
}

interface PickerProps<T> {
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

export function SessionPicker({ value, onChange, required }: PickerProps<number> & { required?: boolean }): ReactNode {
  const [t, nameOf, sessions] = [useMessages(msg), useSessionName(), useSessions().data?.items];
  return (
    <SelectField
      label={t('Session')}
      value={value ?? ''}
      onChange={({ target }) => onChange(Number(target.value) || undefined)}
    >
      {!required && <option value="">{t('The whole campaign')}</option>}
      {sessions?.map(({ number }) => (
        <option key={number} value={number}>
          {nameOf(number)}
        </option>
      ))}
    </SelectField>
  );
}

export function CharacterPicker({ value, onChange }: PickerProps<string>): ReactNode {
  const [t, sheets = [], onStage] = [useMessages(msg), useSheets().data?.items, useScene().data?.onStage];
  const offStage = sheets.filter(({ id, kind }) => kind === 'npc' && onStage && !onStage.includes(id));
  const optionsFor = (some: typeof sheets): ReactNode =>
    some.map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ));
  return (
    <SelectField
      label={t('Character')}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      <option value="">{t('Everyone')}</option>
      {optionsFor(sheets.filter((sheet) => !offStage.includes(sheet)).toSorted((a, b) => b.kind.localeCompare(a.kind)))}
      {offStage.length > 0 && <optgroup label={t('Off stage')}>{optionsFor(offStage)}</optgroup>}
    </SelectField>
  );
}
