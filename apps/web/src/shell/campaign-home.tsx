import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { useCampaign } from '../api/index.js';
import { onDemand } from './on-demand.js';

const HomePage = onDemand(async () => (await import('../home/home-page.js')).HomePage);

/** The router's state for a member who has just opened the app. */
export const ARRIVING = 'arriving';

/** A player who opens the app during a session, or before there is a story, wants the table. */
export function CampaignHome(): ReactNode {
  const { campaign, me } = useCampaign();
  const isArriving = useLocation().state === ARRIVING && me.role === 'player';
  const wantsTable = campaign.session !== null || campaign.sessions === 0 || me.characters.length === 0;
  return isArriving && wantsTable ? <Navigate to="me" replace /> : <HomePage />;
}

/** The recap used to be under the audit, and links to it have been passed around. */
export function MovedRecap(): ReactNode {
  const [{ home }, { search }] = [useCampaign(), useLocation()];
  return <Navigate to={`${home}/recap${search}`} replace />;
}
