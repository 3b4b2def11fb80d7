import './disputes.css';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { DisputeView, List } from '#api';
import { useCampaign, useGet } from '../api/index.js';
import { useFormats, useWords } from '../i18n/index.js';
import { Badge, ButtonLink, Empty, Loaded, Page } from '../ui/index.js';
import { words } from './words.js';

const TONES = { open: 'gold', upheld: 'good', rejected: 'neutral' } as const;

export function useDisputes(): UseQueryResult<List<DisputeView>> {
  return useGet('GET /v1/campaigns/{campaign}/disputes', { params: useCampaign().params });
}

export function Status({ status }: Pick<DisputeView, 'status'>): ReactNode {
  return <Badge tone={TONES[status]}>{useWords(words)[status]}</Badge>;
}

const openThenNewest = (a: DisputeView, b: DisputeView): number =>
  Number(b.status === 'open') - Number(a.status === 'open') || b.id - a.id;

export function DisputesPage(): ReactNode {
  const [t, { date }, { home }, disputes] = [useWords(words), useFormats(), useCampaign(), useDisputes()];
  return (
    <Page title={t.title} lead={t.lead} width="narrow">
      <Loaded query={disputes}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={t.none} hint={t.noneHint}>
              <ButtonLink to={`${home}/sheets`}>{t.toSheets}</ButtonLink>
            </Empty>
          ) : (
            items.toSorted(openThenNewest).map(({ id, entry, status, opening, comments, ruling }) => (
              <Link key={id} to={String(id)} className="card linked stack tight">
                <div className="row spread">
                  <h2>{t.about(entry)}</h2>
                  <Status status={status} />
                </div>
                <p className="prose">{opening.text}</p>
                <p className="soft small">
                  {opening.by} · {date(opening.at)} · {t.comments(comments.length)}
                  {ruling && ` · ${t.ruling}: ${ruling.text}`}
                </p>
              </Link>
            ))
          )
        }
      </Loaded>
    </Page>
  );
}
