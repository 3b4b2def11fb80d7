import { memo, type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { useSessions } from '../api/index.js';
import { useFormats, useWords } from '../i18n/index.js';
import { commonWords } from '../ui/index.js';
import { words } from './words.js';

/** The sessions, newest first, as links that filter the timeline. */
export const Contents = memo(function Contents({ current }: { current?: number }): ReactNode {
  const [t, common, { date }] = [useWords(words), useWords(commonWords), useFormats()];
  const sessions = useSessions().data?.items ?? [];
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [current, sessions.length]);
  return (
    <nav ref={list} className="contents" aria-label={t.sessions}>
      <Link to="?" aria-current={current === undefined && 'true'}>
        <b>{t.latest}</b>
      </Link>
      {sessions.toReversed().map(({ number, title, startedAt, endedAt }) => (
        <Link key={number} to={`?session=${number}`} aria-current={current === number && 'true'}>
          {title && <span className="eyebrow">{common.session(number)}</span>}
          <b>{title ?? common.session(number)}</b>
          <span className="soft small">{endedAt ? date(startedAt) : t.running}</span>
        </Link>
      ))}
    </nav>
  );
});
