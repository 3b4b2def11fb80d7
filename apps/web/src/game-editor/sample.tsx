import { type ReactNode, useState } from 'react';
import type { Sheet } from '#api';
import { describe, Figures, type OwnGame, sheet } from '#rules-custom';
import { CampaignContext, useCampaign } from '../api/index.js';
import { Fold } from '../forms/index.js';
import { useMessages } from '../i18n/index.js';
import { SheetView } from '../sheets/sheet-view.js';
import { msg } from './locales/index.js';
import { NumberField, Trial } from './trial.js';

/** A made-up character under the game as it stands, and their rolls. Nothing here reaches the ledger. */
export function Sample({ game }: { game: OwnGame }): ReactNode {
  const [t, open] = [useMessages(msg), useCampaign()];
  const [stats, setStats] = useState<Record<string, number>>({});
  const { labels, layout } = describe({ game, former: [] });
  const common = { id: 'sample', name: t('A sample character'), kind: 'pc' as const, money: 0, items: [] };
  const person = { ...common, stats, marks: {}, skills: [], conditions: [] };
  const shown: Sheet = { ...common, ...sheet(person, { game }), retired: false };
  const change = (id: string, value: number | undefined): void =>
    setStats(
      Object.fromEntries(
        Object.entries({ ...stats, [id]: value }).filter((pair): pair is [string, number] => pair[1] !== undefined),
      ),
    );
  return (
    <CampaignContext value={{ ...open, game: { ...open.game, labels: { ...open.game.labels, ...labels }, layout } }}>
      <SheetView sheet={shown} />
      {!!game.stats?.length && (
        <Fold title={t('Try other values')}>
          <div className="game-fields">
            {game.stats.map(({ id, name, start = 0 }, index) => (
              <NumberField
                key={index}
                label={name}
                fallback={start}
                value={Object.hasOwn(stats, id) ? stats[id] : undefined}
                onChange={(value) => change(id, value)}
              />
            ))}
          </div>
        </Fold>
      )}
      <Trial figures={new Figures(game, person)} />
    </CampaignContext>
  );
}
