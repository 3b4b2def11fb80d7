import { WifiOff } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { Navigate, NavLink, Outlet, useLocation, useParams } from 'react-router';
import { useFeed } from '../api/feed.js';
import { CampaignContext, type OpenCampaign, useCampaign, useGameOf, useGet, useMe } from '../api/index.js';
import { DamagedCampaign, isDamage } from '../audit/damaged-campaign.js';
import { useReceiptWatch } from '../audit/receipt-watch.js';
import { useMessages } from '../i18n/index.js';
import { Loaded } from '../ui/index.js';
import { CharacterNews } from './character-news.js';
import { Frame } from './frame.js';
import { msg } from './locales/index.js';
import { WaitingAttacks } from './waiting-attacks.js';

const SECTION_NAMES = {
  table: msg('Table'),
  me: msg('My character'),
  timeline: msg('Timeline'),
  replay: msg('Replay'),
  sheets: msg('Sheets'),
  disputes: msg('Disputes'),
  reports: msg('Reports'),
  audit: msg('Audit'),
  manage: msg('Manage'),
};

const REVIEWING = ['timeline', 'replay', 'sheets', 'disputes', 'reports', 'audit'] as const;
const SECTIONS = { gm: ['table', ...REVIEWING, 'manage'], player: ['me', ...REVIEWING], viewer: REVIEWING } as const;

function Sections(): ReactNode {
  const t = useMessages(msg);
  const { params, home, me } = useCampaign();
  const disputes = useGet('GET /v1/campaigns/{campaign}/disputes', { params });
  const open = disputes.data?.items.filter(({ status }) => status === 'open');
  const nav = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  // On a phone the bar scrolls sideways.
  useEffect(() => {
    const current = nav.current?.querySelector<HTMLElement>('[aria-current]');
    if (current) nav.current!.scrollLeft = current.offsetLeft + (current.offsetWidth - innerWidth) / 2;
  }, [pathname]);
  return (
    <nav ref={nav} aria-label={t('Sections of the campaign')}>
      {SECTIONS[me.role].map((section) => (
        <NavLink key={section} to={`${home}/${section}`}>
          {t(SECTION_NAMES[section])}
          {section === 'disputes' && !!open?.length && (
            <span className="badge gold">{t('{count} open', { count: open.length })}</span>
          )}
        </NavLink>
      ))}
    </nav>
  );
}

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
  const [me, found] = [useMe(), useGet('GET /v1/campaigns/{campaign}', { params })];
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
      <Frame me={me} name={campaign?.name} nav={open && <Sections />}>
        {open && <Connection />}
        {open && me.role === 'player' && <CharacterNews />}
        {open && me.role === 'player' && <WaitingAttacks />}
        <Loaded query={{ data: open, error: source.error, refetch: source.refetch }}>
          {() => <Outlet key={id} />}
        </Loaded>
      </Frame>
    </CampaignContext>
  );
}

export function CampaignHome(): ReactNode {
  return <Navigate to={useMe().role === 'player' ? 'me' : 'timeline'} replace />;
}
