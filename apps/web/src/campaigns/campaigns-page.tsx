import './campaigns.css';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate } from 'react-router';
import type { CampaignView, UnreadableCampaign } from '#api';
import { useGames, useMe } from '../api/index.js';
import { useFormats, useWords } from '../i18n/index.js';
import { words as timelineWords } from '../timeline/words.js';
import { Badge, ButtonLink, Empty, Loaded, Page } from '../ui/index.js';
import { useCampaignList } from './campaign-list.js';
import { OwnerFiles } from './owner-files.js';
import { words } from './words.js';

function CampaignCard({ campaign }: { campaign: CampaignView | UnreadableCampaign }): ReactNode {
  const [t, { size }, { number }, games] = [useWords(words), useWords(timelineWords), useFormats(), useGames().data];
  if ('problem' in campaign) {
    return (
      <div className="volume card stack tight">
        <span className="eyebrow">{t.unreadable}</span>
        <h2>{campaign.id}</h2>
        <p className="soft">{campaign.problem}</p>
      </div>
    );
  }
  const { id, name, ruleset, head, session, sessions } = campaign;
  return (
    <Link to={`/c/${id}`} className="volume card linked stack tight">
      <span className="eyebrow">{games?.find((game) => game.id === ruleset)?.name}</span>
      <h2>{name}</h2>
      <div className="row spread">
        <span className="soft">{size(number(head.seq), sessions)}</span>
        {session && <Badge tone="good">{t.running(session.number)}</Badge>}
      </div>
    </Link>
  );
}

function CampaignList(): ReactNode {
  const t = useWords(words);
  const campaigns = useCampaignList();
  const create = (
    <ButtonLink variant="primary" icon={Plus} to="/new">
      {t.create}
    </ButtonLink>
  );
  return (
    <Page title={t.title} lead={t.lead} actions={create}>
      <Loaded query={campaigns}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={t.none} hint={t.noneHint} />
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
  return campaign ? <Navigate to={`/c/${campaign}`} replace /> : <CampaignList />;
}
