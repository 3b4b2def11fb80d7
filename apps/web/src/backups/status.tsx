import './backups.css';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { BackupsView } from '#api';
import { useGet } from '../api/index.js';
import { useFormats, useWords } from '../i18n/index.js';
import { Notice } from '../ui/index.js';
import { words } from './words.js';

export function useBackups(): UseQueryResult<BackupsView> {
  return useGet('GET /v1/backups', { poll: true });
}

/** When the last backup was made and where, and whatever is wrong. */
export function BackupStatus({ backups: { folder, failure, items } }: { backups: BackupsView }): ReactNode {
  const [t, { dateTime, list }] = [useWords(words), useFormats()];
  if (folder === null) return <Notice tone="gold">{t.off}</Notice>;
  const sound = items.filter(({ damaged }) => !damaged);
  const leftOut = sound.find(({ scope }) => scope !== 'single')?.leftOut ?? [];
  return (
    <>
      <p>
        {sound[0] ? t.last(dateTime(sound[0].madeAt)) : t.noneYet} <code className="backup-folder">{folder}</code>
      </p>
      {failure && (
        <Notice tone="accent" role="alert">
          <p className="backup-folder">
            {t.failed(dateTime(failure.at))} {failure.detail}
          </p>
        </Notice>
      )}
      {leftOut.length > 0 && <Notice tone="accent">{t.leftOut(list(leftOut))}</Notice>}
    </>
  );
}
