import './campaigns.css';
import { Import, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate } from 'react-router';
import type { ListedCampaign, UnreadableCampaign } from '#api';
import { useMe } from '../api/index.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { ARRIVING } from '../shell/campaign-home.js';
import { LossNotices, useLosses } from '../backups/losses.js';
import { Badge, ButtonLink, Empty, Loaded, Page } from '../ui/index.js';
import { useCampaignList } from './campaign-list.js';
import { msg } from './locales/index.js';
import { OwnerFiles } from './owner-files.js';

function CampaignCard({ campaign }: { campaign: ListedCampaign | UnreadableCampaign }): ReactNode {
  const [t, { date }] = [useMessages(msg), useFormats()];
  if ('problem' in campaign) {
    return (
      <Link to={`/c/${campaign.id}/audit`} className="volume card linked stack tight">
        <span className="eyebrow">{t('Cannot be opened')}</span>
        <h2>{campaign.id}</h2>
        <p className="soft">{campaign.problem}</p>
      </Link>
    );
  }
  const { id, name, gameName, head, session, sessions, lastPlayedAt } = campaign;
  return (
    <Link to={`/c/${id}`} className="volume card linked stack tight">
      <span className="eyebrow">{gameName}</span>
      <h2>{name}</h2>
      <div className="row spread">
        <span className="soft">
          {t(
            '{entries, plural, one {# entry} other {{entries, number, ::group-auto} entries}}, {sessions, plural, one {# session} other {# sessions}}',
            { entries: head.seq, sessions },
          )}
        </span>
        {session && <Badge tone="good">{t('Session {session} is under way', { session: session.number })}</Badge>}
        {!session && lastPlayedAt && (
          <span className="soft">{t('Last played on {date}', { date: date(lastPlayedAt) })}</span>
        )}
      </div>
    </Link>
  );
}

function CampaignList(): ReactNode {
  const t = useMessages(msg);
  const campaigns = useCampaignList();
  const losses = useLosses();
  const create = (
    <div className="row">
      <ButtonLink icon={Import} to="/import">
        {t('Import from Foundry or Roll20')}
      </ButtonLink>
      <ButtonLink variant="primary" icon={Plus} to="/new">
        {t('New campaign')}
      </ButtonLink>
    </div>
  );
  return (
    <Page
      title={t('Campaigns')}
      lead={t('Every roll kept, every sheet replayable, every dispute settled.')}
      actions={create}
    >
      <LossNotices losses={losses} linked />
      <Loaded query={campaigns}>
        {({ items }) =>
          items.length === 0 ? (
            losses.length === 0 && (
              <Empty title={t('The ledger is empty')} hint={t('Begin a campaign, or bring one in from a file.')} />
            )
          ) : (
            <div className="columns volumes">
              {items.map((campaign) => (
                <CampaignCard key={campaign.id} campaign={campaign} />
              ))}
            </div>
          )
        }
      </Loaded>
      <OwnerFiles />
    </Page>
  );
}

/** A member has one campaign, and goes straight to it. */
export function CampaignsPage(): ReactNode {
  const { campaign } = useMe();
  return campaign ? <Navigate to={`/c/${campaign}`} state={ARRIVING} replace /> : <CampaignList />;
}
