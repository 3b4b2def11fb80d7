import { msg } from './locales/index.js';
import './timeline.css';
import type { ReactNode } from 'react';
import type { TimelineFilter } from '#api';
import { useCampaign, useGet, useSessions } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { useUrlState } from '../shell/url-state.js';
import { ButtonLink, Empty, Loaded, Page } from '../ui/index.js';
import { Contents } from './contents.js';
import { Filters, TOPICS } from './filters.js';
import { Story } from './story.js';

type SortOrder = 'asc' | 'desc';

/** One page is all that is ever read or drawn, however long the campaign. */
function EntriesPage({ order }: { order: SortOrder }): ReactNode {
  const [t, address, { params }] = [useMessages(msg), useUrlState(), useCampaign()];
  const [after, before] = [address.number('after'), address.number('before')];
  const direction = after !== undefined ? 'asc' : before !== undefined ? 'desc' : order;
  const query: TimelineFilter = {
    session: address.number('session'),
    character: address.text('character')?.trim(),
    event: address.text('event')?.trim(),
    topic: TOPICS.find((topic) => topic === address.text('topic')),
    starred: address.text('starred') === 'true' || undefined,
    q: address.text('q')?.trim(),
    after,
    before,
    order: direction,
  };
  const page = useGet('GET /v1/campaigns/{campaign}/timeline', { params, query, keepPrevious: true });
  return (
    <Loaded query={page}>
      {({ items, next }) => {
        if (items.length === 0) {
          return (
            <Empty title={t('No entry matches')} hint={t('Try other words, or fewer filters.')}>
              <ButtonLink to="?">{t('Clear the filters')}</ButtonLink>
            </Empty>
          );
        }
        const ascending = items.toSorted((a, b) => a.seq - b.seq);
        const earlier = (direction === 'desc' ? next : !!after) && (
          <ButtonLink to={address.with({ after: undefined, before: ascending[0]!.seq })}>
            {t('Earlier entries')}
          </ButtonLink>
        );
        const later = (direction === 'asc' ? next : !!before) && (
          <ButtonLink to={address.with({ before: undefined, after: ascending.at(-1)!.seq })}>
            {t('Later entries')}
          </ButtonLink>
        );
        return (
          <>
            {order === 'asc' ? earlier : later}
            <Story items={order === 'asc' ? ascending : ascending.toReversed()} open={address.number('open')} />
            {order === 'asc' ? later : earlier}
          </>
        );
      }}
    </Loaded>
  );
}

export function TimelinePage(): ReactNode {
  const [t, address] = [useMessages(msg), useUrlState()];
  const { campaign, game, home, me } = useCampaign();
  const played = useSessions().data?.items.length ?? 0;
  const session = address.number('session');
  // By default one session is shown oldest first, and the whole campaign newest first.
  const order = (address.text('order') ?? (session ? 'asc' : 'desc')) === 'asc' ? 'asc' : 'desc';
  const sought = Number(address.text('q')?.replace(/^#/, ''));
  return (
    <Page title={t('Timeline')} hideTitle>
      <div className="timeline">
        <aside className="stack">
          <div>
            <h2>{campaign.name}</h2>
            <p className="soft small">{game.name}</p>
            <p className="soft small">
              {t(
                '{entries, plural, one {# entry} other {{entries, number, ::group-auto} entries}}, {sessions, plural, one {# session} other {# sessions}}',
                { entries: campaign.head.seq, sessions: played },
              )}
            </p>
          </div>
          <Contents current={session} />
        </aside>
        <div className="stack">
          <Filters order={order} />
          {Number.isInteger(sought) && sought >= 1 && sought <= campaign.head.seq && (
            <ButtonLink to={`${home}/entries/${sought}`}>{t('Go to entry {seq}', { seq: sought })}</ButtonLink>
          )}
          <EntriesPage order={order} />
          {campaign.head.seq === 1 && (
            <Empty
              title={t('The first page is still blank')}
              hint={t('Make the characters and start a session: all that happens is written here.')}
            >
              {me.role !== 'viewer' && (
                <ButtonLink variant="primary" to={`${home}/characters/new`}>
                  {t('New character')}
                </ButtonLink>
              )}
            </Empty>
          )}
        </div>
      </div>
    </Page>
  );
}
