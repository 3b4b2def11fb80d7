import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useMatch } from 'react-router';
import { request, useCampaign } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { msg } from './locales/index.js';

const LOOK_EVERY_MS = 60_000;

/** Tells a GM, on any page, that a chat has stopped getting the campaign's news. */
export function DeadWebhooks(): ReactNode {
  const [t, { params, home }] = [useMessages(msg), useCampaign()];
  const page = `${home}/manage/webhooks`;
  const isThere = useMatch(page) !== null;
  // Unlike `useGet`, this is not read again at every entry.
  const { data } = useQuery({
    queryKey: ['dead webhooks', params.campaign],
    queryFn: () => request('GET /v1/campaigns/{campaign}/webhooks', { params }),
    enabled: !isThere,
    staleTime: 0,
    refetchInterval: LOOK_EVERY_MS,
  });
  if (isThere || !data?.items.some(({ active, problem }) => !active && problem)) return null;
  return (
    <p className="notice gold" role="status">
      {t('A chat no longer gets the campaign’s news.')} <Link to={page}>{t('See why')}</Link>
    </p>
  );
}
