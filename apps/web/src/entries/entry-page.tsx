import { ChevronLeft, ChevronRight, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useCampaign } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { NotFound } from '../shell/error-pages.js';
import { ButtonLink, Loaded, Page } from '../ui/index.js';
import { EntryDetail } from './entry-detail.js';
import { EntryFootnotes } from './entry-line.js';
import { EntryText, writingOf } from './entry-text.js';
import { isRedacted, readable, useEntry } from './entry.js';
import { msg } from './locales/index.js';
import { useSessionName } from './pickers.js';
import { StarButton } from './star-button.js';

const LEAD_IN = 4;

function OneEntry({ seq }: { seq: number }): ReactNode {
  const [t, { home, campaign }] = [useMessages(msg), useCampaign()];
  const [entry, sessionName] = [useEntry(seq), useSessionName()];
  const seen = readable(entry.data);
  const session = seen?.session;
  const actions = (
    <>
      {seen && <StarButton entry={seen} />}
      <ButtonLink icon={ScrollText} to={`${home}/timeline?order=asc&after=${Math.max(0, seq - LEAD_IN)}&open=${seq}`}>
        {t('Show in the timeline')}
      </ButtonLink>
      {seq > 1 && <ButtonLink icon={ChevronLeft} label={t('Previous entry')} to={`${home}/entries/${seq - 1}`} />}
      {seq < campaign.head.seq && (
        <ButtonLink icon={ChevronRight} label={t('Next entry')} to={`${home}/entries/${seq + 1}`} />
      )}
    </>
  );
  return (
    <Page
      title={t('Entry {seq}', { seq })}
      lead={session !== undefined && sessionName(session)}
      actions={actions}
      width="narrow"
    >
      <Loaded query={entry}>
        {(item) => (
          <article key={seq} className="card stack">
            {writingOf(item) === undefined ? (
              <h2>
                <EntryText item={item} />
              </h2>
            ) : (
              <EntryText item={item} />
            )}
            {!isRedacted(item) && <EntryFootnotes entry={item} withDice={false} />}
            <EntryDetail item={item} />
          </article>
        )}
      </Loaded>
    </Page>
  );
}

export function EntryPage(): ReactNode {
  const { seq = '' } = useParams();
  return /^\d{1,9}$/.test(seq) ? <OneEntry seq={Number(seq)} /> : <NotFound />;
}
