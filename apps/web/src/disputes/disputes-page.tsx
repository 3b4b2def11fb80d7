import './disputes.css';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { DisputeView, List } from '#api';
import { useCampaign, useGet } from '../api/index.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { Badge, ButtonLink, Empty, Loaded, Page } from '../ui/index.js';
import { msg } from './locales/index.js';

const STATUSES = {
  open: msg('Open'),
  upheld: msg('Upheld'),
  rejected: msg('Rejected'),
};

const TONES = { open: 'gold', upheld: 'good', rejected: 'neutral' } as const;

export function useDisputes(): UseQueryResult<List<DisputeView>> {
  return useGet('GET /v1/campaigns/{campaign}/disputes', { params: useCampaign().params });
}

export function Status({ status }: Pick<DisputeView, 'status'>): ReactNode {
  const t = useMessages(msg);
  return <Badge tone={TONES[status]}>{t(STATUSES[status])}</Badge>;
}

const openThenNewest = (a: DisputeView, b: DisputeView): number =>
  Number(b.status === 'open') - Number(a.status === 'open') || b.id - a.id;

export function DisputesPage(): ReactNode {
  const [t, { date }, { home }, disputes] = [useMessages(msg), useFormats(), useCampaign(), useDisputes()];
  return (
    <Page
      title={t('Disputes')}
      lead={t('Every doubt about the record, what was said, and how it was settled.')}
      width="narrow"
    >
      <Loaded query={disputes}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty
              title={t('Nothing is in dispute')}
              hint={t('If a figure looks wrong, choose it on the sheet to find the entry behind it, and dispute that.')}
            >
              <ButtonLink to={`${home}/sheets`}>{t('Go to the sheets')}</ButtonLink>
            </Empty>
          ) : (
            items.toSorted(openThenNewest).map(({ id, entry, status, opening, comments, ruling }) => (
              <Link key={id} to={String(id)} className="card linked stack tight">
                <div className="row spread">
                  <h2>{t('Dispute over entry {seq}', { seq: entry })}</h2>
                  <Status status={status} />
                </div>
                <p className="prose">{opening.text}</p>
                <p className="soft small">
                  {opening.by} · {date(opening.at)} ·{' '}
                  {t('{count, plural, one {# comment} other {# comments}}', { count: comments.length })}
                  {ruling && ` · ${t('The ruling')}: ${ruling.text}`}
                </p>
              </Link>
            ))
          )
        }
      </Loaded>
    </Page>
  );
}
