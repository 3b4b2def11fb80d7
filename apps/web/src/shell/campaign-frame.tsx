import { WifiOff } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { Navigate, NavLink, Outlet, useLocation, useParams } from 'react-router';
import { useFeed } from '../api/feed.js';
import { CampaignContext, type OpenCampaign, useCampaign, useGames, useGet, useMe } from '../api/index.js';
import { useWords } from '../i18n/index.js';
import { Loaded } from '../ui/index.js';
import { Frame } from './frame.js';
import { words } from './words.js';

const REVIEWING = ['timeline', 'replay', 'sheets', 'disputes', 'reports', 'audit'] as const;
const SECTIONS = { gm: ['table', ...REVIEWING, 'manage'], player: ['me', ...REVIEWING], viewer: REVIEWING } as const;

function Sections(): ReactNode {
  const t = useWords(words);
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
    <nav ref={nav} aria-label={t.sections}>
      {SECTIONS[me.role].map((section) => (
        <NavLink key={section} to={`${home}/${section}`}>
          {t[section]}
          {section === 'disputes' && !!open?.length && <span className="badge gold">{t.open(open.length)}</span>}
        </NavLink>
      ))}
    </nav>
  );
}

function Connection(): ReactNode {
  const t = useWords(words);
  const isLive = useFeed(useCampaign().campaign.id);
  return (
    !isLive && (
      <p className="offline notice gold" role="status">
        <WifiOff aria-hidden /> {t.offline}
      </p>
    )
  );
}

export function CampaignFrame(): ReactNode {
  const id = useParams().campaign!;
  const params = useMemo(() => ({ campaign: id }), [id]);
  const [me, games, found] = [useMe(), useGames(), useGet('GET /v1/campaigns/{campaign}', { params })];
  const campaign = found.data;
  const open = useMemo((): OpenCampaign | undefined => {
    const game = games.data?.find((each) => each.id === campaign?.ruleset);
    return (
      campaign && game && { campaign, game, me, isGm: me.role === 'gm', params, home: `/c/${encodeURIComponent(id)}` }
    );
  }, [campaign, games.data, me, params, id]);
  const source = games.error ? games : found;
  return (
    <CampaignContext value={open}>
      <Frame me={me} name={campaign?.name} nav={open && <Sections />}>
        {open && <Connection />}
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
