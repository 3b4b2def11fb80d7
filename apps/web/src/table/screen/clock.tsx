import { Clock as ClockIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCampaign } from '../../api/index.js';
import { translate, useLanguage, useMessages } from '../../i18n/index.js';
import { Button } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { commandOf } from '../turn/draft.js';
import type { Turn } from '../turn/use-turn.js';

/** The time in the game. Pressing it lets time pass. */
export function Clock({ turn }: { turn: Turn }): ReactNode {
  const [t, language, { campaign, game }] = [useMessages(msg), useLanguage(), useCampaign()];
  const { day, hour, minute } = campaign.gameTime;
  const command = commandOf(game, 'AdvanceTime');
  const title = translate(command.label, language);
  return (
    <Button
      small
      variant="quiet"
      icon={ClockIcon}
      title={title}
      onClick={() => turn.begin({ title, command, data: {}, fixed: [] })}
    >
      {t('Day {day}, {time}', { day, time: `${hour}:${String(minute).padStart(2, '0')}` })}
    </Button>
  );
}
