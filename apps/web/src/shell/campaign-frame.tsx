import { WifiOff } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Outlet, useParams } from 'react-router';
import { useFeed } from '../api/feed.js';
import { CampaignContext, type OpenCampaign, useCampaign, useGameOf, useGet, useMe } from '../api/index.js';
import { DamagedCampaign, isDamage } from '../audit/damaged-campaign.js';
import { useReceiptWatch } from '../audit/receipt-watch.js';
import { useMessages } from '../i18n/index.js';
import { SelectionOffer } from '../lore/selection.js';
import { SearchBox } from '../search/search-box.js';
import { Loaded } from '../ui/index.js';
import { CharacterNews } from './character-news.js';
import { DeadWebhooks } from './dead-webhooks.js';
import { CrashGuard } from './error-pages.js';
import { Frame } from './frame.js';
import { msg } from './locales/index.js';
import { Sections } from './sections.js';
import { WaitingAttacks } from './waiting-attacks.js';

function Connection(): ReactNode {
  const t = useMessages(msg);
  const isLive = useFeed(useCampaign().campaign.id);
  return (
    !isLive && (
      <p className="offline notice gold" role="status">
        <WifiOff aria-hidden /> {t('The connection has dropped. Trying again; this page will catch up by itself.')}
      </p>
    )
  );
}

export function CampaignFrame(): ReactNode {
  const id = useParams().campaign!;
  const params = useMemo(() => ({ campaign: id }), [id]);
  const me = useMe();
  const found = useGet('GET /v1/campaigns/{campaign}', { params });
  const campaign = found.data;
  const games = useGameOf(campaign);
  const open = useMemo((): OpenCampaign | undefined => {
    const game = games.data;
    return (
      campaign && game && { campaign, game, me, isGm: me.role === 'gm', params, home: `/c/${encodeURIComponent(id)}` }
    );
  }, [campaign, games.data, me, params, id]);
  useReceiptWatch(id);
  if (isDamage(found.error)) {
    return (
      <Frame me={me}>
        <DamagedCampaign key={id} id={id} error={found.error} onRetry={() => void found.refetch()} />
      </Frame>
    );
  }
  const source = games.error ? games : found;
  return (
    <CampaignContext value={open}>
      <Frame me={me} name={campaign?.name} nav={open && <Sections />} search={open && <SearchBox />}>
        {open?.isGm && <SelectionOffer />}
        {open && <Connection />}
        {open && me.role === 'player' && <CharacterNews />}
        {open && me.role === 'player' && <WaitingAttacks />}
        {open && me.role === 'gm' && <DeadWebhooks />}
        <Loaded query={{ data: open, error: source.error, refetch: source.refetch }}>
          {() => (
            <CrashGuard key={id}>
              <Outlet />
            </CrashGuard>
          )}
        </Loaded>
      </Frame>
    </CampaignContext>
  );
}
