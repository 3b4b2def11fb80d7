import './home.css';
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCampaign, useGet } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { ButtonLink, Empty, Loaded, Page } from '../ui/index.js';
import { Diary } from './diary.js';
import { msg } from './locales/index.js';
import { MetLately, OpenThreads } from './loose-ends.js';
import { Party } from './party.js';
import { Previously, StarredMoments } from './story-so-far.js';

function ToTheTable(): ReactNode {
  const [t, { campaign, home, isGm, me }] = [useMessages(msg), useCampaign()];
  const { session } = campaign;
  const running = session && t('Session {session} is under way', { session: session.number });
  if (me.role === 'viewer') return running && <span className="badge good">{running}</span>;
  return (
    <ButtonLink variant="primary" icon={Dices} to={`${home}/${isGm ? 'table' : 'me'}`}>
      {running ?? t('Go to the table')}
    </ButtonLink>
  );
}

/** Where the story stands. Nothing on it grows with the campaign's age. */
export function HomePage(): ReactNode {
  const [t, { campaign, game, home, me, params }] = [useMessages(msg), useCampaign()];
  const query = useGet('GET /v1/campaigns/{campaign}/home', { params });
  const { day, hour, minute } = campaign.gameTime;
  const time = `${hour}:${String(minute).padStart(2, '0')}`;
  const lead = `${game.name} · ${t('In the game it is day {day}, {time}', { day, time })}`;
  return (
    <Page title={campaign.name} lead={lead} actions={<ToTheTable />}>
      <Loaded query={query}>
        {(story) => (
          <div className="home">
            <div className="stack">
              {!story.previously && story.lastScene.length === 0 && (
                <Empty
                  title={t('The story is still to be written')}
                  hint={t('When a session ends, its summary and its last scene show here.')}
                >
                  {story.party.length === 0 && me.role !== 'viewer' && (
                    <ButtonLink to={`${home}/characters/new`}>{t('New character')}</ButtonLink>
                  )}
                </Empty>
              )}
              <Previously story={story} />
              <StarredMoments story={story} />
            </div>
            <div className="stack">
              <OpenThreads story={story} />
              <Party members={story.party} />
              <MetLately met={story.met} />
              {me.role === 'player' && <Diary />}
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
