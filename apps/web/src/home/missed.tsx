import { NotebookText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SessionView } from '#api';
import { useCampaign, useGet } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { ButtonLink, Notice } from '../ui/index.js';
import { msg } from './locales/index.js';

export function MissedLink({ missed, small }: { missed: readonly SessionView[]; small?: boolean }): ReactNode {
  const [t, { home }] = [useMessages(msg), useCampaign()];
  const to = missed.length > 1 ? `&to=${missed.at(-1)!.number}` : '';
  return (
    <ButtonLink small={small} icon={NotebookText} to={`${home}/recap?session=${missed[0]!.number}${to}`}>
      {t('{count, plural, one {Read the session that you missed} other {Read the # sessions that you missed}}', {
        count: missed.length,
      })}
    </ButtonLink>
  );
}

/** For a player who goes straight to the table. */
export function MissedNotice(): ReactNode {
  const [t, { params }] = [useMessages(msg), useCampaign()];
  const missed = useGet('GET /v1/campaigns/{campaign}/home', { params }).data?.missed;
  if (!missed?.length) return null;
  return (
    <Notice tone="gold">
      <div className="row spread">
        <strong>{t('Since you last played')}</strong>
        <MissedLink small missed={missed} />
      </div>
    </Notice>
  );
}
