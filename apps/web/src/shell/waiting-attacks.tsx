import { Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router';
import { useCampaign, useScene } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { ButtonLink } from '../ui/index.js';
import { msg } from './locales/index.js';

/** The attacks that wait for this player's defence, on every page but their own, where they are answered. */
export function WaitingAttacks(): ReactNode {
  const [t, { me, home }, { pending = [], cast = [] } = {}] = [useMessages(msg), useCampaign(), useScene().data];
  const isAnsweredHere = useMatch('/c/:campaign/me') !== null;
  const nameOf = (id: string | null | undefined): string => cast.find((each) => each.id === id)?.name ?? t('Someone');
  const waiting = isAnsweredHere ? [] : pending.filter(({ target }) => me.characters.includes(target));
  return (
    waiting.length > 0 && (
      <div className="waiting-attacks notice gold row spread" role="status">
        <strong>
          {waiting
            .map(({ attacker, target }) =>
              t('{attacker} attacks {target}.', { attacker: nameOf(attacker), target: nameOf(target) }),
            )
            .join(' ')}
        </strong>
        <ButtonLink small variant="primary" icon={Shield} to={`${home}/me`}>
          {t('Answer')}
        </ButtonLink>
      </div>
    )
  );
}
