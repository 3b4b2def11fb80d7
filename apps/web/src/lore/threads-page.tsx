import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCampaign, useGet } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { useUrlState } from '../shell/url-state.js';
import { Button, Empty, Loaded, Page, Tabs } from '../ui/index.js';
import { msg } from './locales/index.js';
import { ThreadCard } from './thread-card.js';
import { NewThread } from './thread-forms.js';

export function ThreadsPage(): ReactNode {
  const [t, { params, isGm }, address] = [useMessages(msg), useCampaign(), useUrlState()];
  const [isAdding, setAdding] = useState(false);
  const at = address.number('at');
  const found = useGet('GET /v1/campaigns/{campaign}/threads', { params, query: { order: 'untouched', at } });
  const sought = found.data?.items.find(({ id }) => id === address.text('open'));
  const status = sought?.status ?? (address.text('status') === 'closed' ? 'closed' : 'open');
  const tabs = [
    { id: 'open', label: t.as('threads', 'Open') },
    { id: 'closed', label: t.as('threads', 'Closed') },
  ] as const;
  return (
    <Page
      title={t('Threads')}
      lead={
        isGm
          ? t('Quests, promises, debts and mysteries. Those that have lain untouched longest come first.')
          : t('Quests, promises, debts and mysteries.')
      }
      width="narrow"
      actions={
        isGm && (
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            {t('New thread')}
          </Button>
        )
      }
    >
      <Tabs
        label={t('Threads')}
        tabs={tabs}
        value={status}
        onChange={(id) => address.set({ status: id, open: undefined })}
      >
        <Loaded query={found}>
          {({ items }) => {
            const others = items.filter((each) => each.status === status && each !== sought);
            if (!isGm || status === 'closed') others.reverse();
            const threads = sought ? [sought, ...others] : others;
            if (threads.length === 0)
              return <Empty title={status === 'open' ? t('No thread is open') : t('No thread has been closed')} />;
            return threads.map((thread) => (
              <div key={thread.id} className={thread === sought ? 'sought' : undefined}>
                <ThreadCard thread={thread} isPast={at !== undefined} />
              </div>
            ));
          }}
        </Loaded>
      </Tabs>
      {isAdding && <NewThread onClose={() => setAdding(false)} />}
    </Page>
  );
}
