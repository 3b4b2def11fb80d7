import { memo, type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { useSessions } from '../api/index.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { useUrlState } from '../shell/url-state.js';
import { FIRST_PAGE } from './filters.js';
import { msg } from './locales/index.js';

/** The sessions, newest first, as links that filter the timeline. */
export const Contents = memo(function Contents({ current }: { current?: number }): ReactNode {
  const [t, { date }] = [useMessages(msg), useFormats()];
  const sessions = useSessions().data?.items ?? [];
  const address = useUrlState();
  const linkTo = (session: number | undefined): string => address.with({ ...FIRST_PAGE, session });
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [current, sessions.length]);
  return (
    <nav ref={list} className="contents" aria-label={t('Sessions')}>
      <Link to={linkTo(undefined)} aria-current={current === undefined && 'true'}>
        <b>{t('The latest entries')}</b>
      </Link>
      {sessions.toReversed().map(({ number, title, date: day, endedAt }) => (
        <Link key={number} to={linkTo(number)} aria-current={current === number && 'true'}>
          {title && <span className="eyebrow">{t('Session {number}', { number })}</span>}
          <b>{title ?? t('Session {number}', { number })}</b>
          <span className="soft small">{endedAt ? date(`${day}T12:00`) : t('Under way')}</span>
        </Link>
      ))}
    </nav>
  );
});
