import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Home } from '#api';
import { useCampaign } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { useWording } from '../sheets/wording.js';
import { Badge, Panel } from '../ui/index.js';
import { msg } from './locales/index.js';

const KINDS = { quest: msg('Quest'), promise: msg('Promise'), debt: msg('Debt'), mystery: msg('Mystery') };

export function OpenThreads({ story: { threads, openThreads } }: { story: Home }): ReactNode {
  const [t, { money }, { home }] = [useMessages(msg), useWording(), useCampaign()];
  if (threads.length === 0) return null;
  const all = (
    <Link to={`${home}/threads`}>
      {openThreads > threads.length ? t('All {count}', { count: openThreads }) : t('All threads')}
    </Link>
  );
  return (
    <Panel title={t('Open threads')} actions={all}>
      <ul className="plain roll-call">
        {threads.map(({ id, kind, title, outstanding, secret }) => (
          <li key={id}>
            <span>
              <Link to={`${home}/threads?open=${id}`}>{title}</Link>{' '}
              {secret && <Badge tone="secret">{t('Secret')}</Badge>}
            </span>
            <span className="soft small">
              {outstanding ? t('{amount} to pay', { amount: money(outstanding) }) : t(KINDS[kind])}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function MetLately({ met }: { met: Home['met'] }): ReactNode {
  const [t, { home }] = [useMessages(msg), useCampaign()];
  if (met.length === 0) return null;
  return (
    <Panel title={t('Met lately')}>
      <ul className="plain roll-call">
        {met.map(({ id, name, lastSeen: { seq, session } }) => (
          <li key={id}>
            <Link to={`${home}/lore/${id}`}>{name}</Link>
            <Link className="soft small" to={`${home}/entries/${seq}`}>
              {session === null ? t('Between sessions') : t('Session {number}', { number: session })}
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
