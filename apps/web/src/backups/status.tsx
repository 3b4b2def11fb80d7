import './backups.css';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { BackupsView } from '#api';
import { useGet } from '../api/index.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { Notice } from '../ui/index.js';
import { msg } from './locales/index.js';

export function useBackups(): UseQueryResult<BackupsView> {
  return useGet('GET /v1/backups', { poll: true });
}

/** When the last backup was made and where, and whatever is wrong. */
export function BackupStatus({ backups: { folder, failure, items } }: { backups: BackupsView }): ReactNode {
  const [t, { dateTime, list }] = [useMessages(msg), useFormats()];
  if (folder === null)
    return <Notice tone="gold">{t('Automatic backups are turned off on this server (MASTRO_BACKUPS).')}</Notice>;
  const sound = items.filter(({ damaged }) => !damaged);
  const leftOut = sound.find(({ scope }) => scope !== 'single')?.leftOut ?? [];
  return (
    <>
      <p>
        {sound[0]
          ? t('Last backup: {when}, in', { when: dateTime(sound[0].madeAt) })
          : t('No backup has been made yet. They will be in')}{' '}
        <code className="backup-folder">{folder}</code>
      </p>
      {failure && (
        <Notice tone="accent" role="alert">
          <p className="backup-folder">
            {t('A backup failed ({when}).', { when: dateTime(failure.at) })} {failure.detail}
          </p>
        </Notice>
      )}
      {leftOut.length > 0 && (
        <Notice tone="accent">
          {t('Damaged or missing, and so not in the last backup: {ids}. Earlier backups with a good copy are kept.', {
            ids: list(leftOut),
          })}
        </Notice>
      )}
    </>
  );
}
