import type { ReactNode } from 'react';
import type { JsonObject } from '#api';
import { useCampaign } from '../api/index.js';
import { valueAt } from '../forms/index.js';
import { useMessages } from '../i18n/index.js';
import { useWording } from '../sheets/wording.js';
import { msg } from './locales/index.js';
import { pointsSpent } from './points.js';

/** The points of a new player character, counting down as they are spent. */
export function Budgets({ data }: { data: JsonObject }): ReactNode {
  const [t, { label }, { game, campaign }] = [useMessages(msg), useWording(), useCampaign()];
  return (
    <div className="row budgets" role="status" aria-label={t('Points to spend')}>
      {game.layout.budgets.map((budget) => {
        const total =
          typeof budget.total === 'number' ? budget.total : Number(valueAt(campaign.settings, budget.total));
        const left = total - pointsSpent(budget, data);
        return (
          <p key={budget.label} className={`budget ${left === 0 ? 'good' : left > 0 ? 'gold' : 'accent'}`}>
            {label(budget.label)}:{' '}
            <strong>
              {left === 0
                ? t('all {total} spent', { total })
                : left > 0
                  ? t('{points} of {total} left', { points: left, total })
                  : t('{points} too many', { points: -left })}
            </strong>
          </p>
        );
      })}
    </div>
  );
}
