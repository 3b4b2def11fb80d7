import './lore.css';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { LoreView } from '#api';
import { useCampaign, useGet } from '../api/index.js';
import { useSessionName } from '../entries/pickers.js';
import { useMessages } from '../i18n/index.js';
import { useUrlState } from '../shell/url-state.js';
import { Badge, Button, ButtonLink, Empty, Loaded, Page, Tabs } from '../ui/index.js';
import { msg } from './locales/index.js';
import { NewLore } from './lore-forms.js';
import { isSecretPage, keysOf, useNames } from './names.js';

const PAGES_AT_ONCE = 60;

const TAB_NAMES = {
  all: msg('All'),
  person: msg('People'),
  place: msg('Places'),
  faction: msg('Factions'),
  item: msg('Things'),
  other: msg('Other'),
};

function Card({ page: { id, name, aliases, lastSeen }, isSecret }: { page: LoreView; isSecret: boolean }): ReactNode {
  const [t, sessionName] = [useMessages(msg), useSessionName()];
  return (
    <Link to={id} className="card linked stack tight">
      <div className="row spread">
        <h2>{name}</h2>
        {isSecret && <Badge tone="secret">{t('Secret')}</Badge>}
      </div>
      {aliases.length > 0 && <p className="prose">{aliases.join(' · ')}</p>}
      <p className="soft small">
        {lastSeen ? t('Last seen: {when}', { when: sessionName(lastSeen.session) }) : t('Not mentioned yet')}
      </p>
    </Link>
  );
}

export function LoreListPage(): ReactNode {
  const [t, { params, isGm }, address] = [useMessages(msg), useCampaign(), useUrlState()];
  const [isAdding, setAdding] = useState(false);
  const tab = keysOf(TAB_NAMES).find((kind) => kind === address.text('kind')) ?? 'all';
  const skip = address.number('skip') ?? 0;
  const query = { kind: tab === 'all' ? undefined : tab, pages: 'all', skip, limit: PAGES_AT_ONCE } as const;
  const found = useGet('GET /v1/campaigns/{campaign}/lore', { params, query, keepPrevious: true });
  const secret = new Set(
    useNames()
      .filter(isSecretPage)
      .map(({ id }) => id),
  );
  const hint = isGm
    ? t('Select a name in any note, or type @ as you write one. It then links by itself wherever it is written.')
    : t('The people and places that the GM names will be listed here.');
  return (
    <Page
      title={t('People and places')}
      lead={isGm && hint}
      actions={
        isGm && (
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            {t('New page')}
          </Button>
        )
      }
    >
      <Tabs
        label={t('Kind')}
        tabs={keysOf(TAB_NAMES).map((id) => ({ id, label: t(TAB_NAMES[id]) }))}
        value={tab}
        onChange={(kind) => address.set({ kind: kind === 'all' ? undefined : kind, skip: undefined })}
      >
        <Loaded query={found}>
          {({ items, next }) => (
            <>
              {items.length === 0 && <Empty title={t('No pages yet')} hint={isGm ? undefined : hint} />}
              <div className="columns lore-list">
                {items.map((page) => (
                  <Card key={page.id} page={page} isSecret={secret.has(page.id)} />
                ))}
              </div>
              <div className="row spread">
                {skip > 0 && (
                  <ButtonLink to={address.with({ skip: Math.max(0, skip - PAGES_AT_ONCE) })}>
                    {t('Previous')}
                  </ButtonLink>
                )}
                {next && <ButtonLink to={address.with({ skip: skip + PAGES_AT_ONCE })}>{t('Next')}</ButtonLink>}
              </div>
            </>
          )}
        </Loaded>
      </Tabs>
      {isAdding && <NewLore onClose={() => setAdding(false)} />}
    </Page>
  );
}
