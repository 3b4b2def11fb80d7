import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Home } from '#api';
import { useCampaign } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { useWording } from '../sheets/wording.js';
import { Badge, Panel } from '../ui/index.js';
import { msg } from './locales/index.js';

/** The player characters, how they are, and what they and the party have to spend. */
export function Party({ members }: { members: Home['party'] }): ReactNode {
  const [t, { label, money: inCoins }, { campaign, home }] = [useMessages(msg), useWording(), useCampaign()];
  return (
    <Panel title={t('The party')} actions={<Link to={`${home}/sheets`}>{t('Sheets')}</Link>}>
      <ul className="plain roll-call">
        {members.map(({ id, name, money, conditions }) => (
          <li key={id}>
            <span className="row">
              <Link to={`${home}/lore/${id}`}>{name}</Link>
              {conditions.map((condition) => (
                <Badge key={condition} tone="accent">
                  {label(condition)}
                </Badge>
              ))}
            </span>
            <Link className="soft" to={`${home}/treasury?holder=${id}`}>
              {inCoins(money)}
            </Link>
          </li>
        ))}
        <li>
          <strong>{label('party')}</strong>
          <Link to={`${home}/treasury`}>
            <strong>{inCoins(campaign.party.money)}</strong>
          </Link>
        </li>
      </ul>
    </Panel>
  );
}
