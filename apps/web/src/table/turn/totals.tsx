import { type ReactNode, useState } from 'react';
import type { Preview } from '#api';
import { useFormats, useMessages } from '../../i18n/index.js';
import { TextField } from '../../ui/index.js';
import { msg } from '../locales/index.js';

/** More bars than this would be thinner than a phone can draw. */
const MOST_BARS = 120;
/** An exploding die's tail goes on long after anyone could see it. */
const VISIBLE_CHANCE = 1e-4;

/** The exact odds of a free roll: a bar for each total, and the chance of reaching any number. */
export function Totals({ totals }: { totals: Exclude<Preview['totals'], undefined> }): ReactNode {
  const [t, { percent }] = [useMessages(msg), useFormats()];
  const [typed, setTyped] = useState<string>();
  if (!totals)
    return <p className="soft small">{t('This roll is too large for exact odds. It can still be rolled.')}</p>;
  const mean = totals.reduce((sum, { total, chance }) => sum + total * chance, 0);
  const target = typed ?? String(Math.round(mean));
  const reaching = totals.filter(({ total }) => total >= Number(target));
  const chance = reaching.reduce((sum, each) => sum + each.chance, 0);
  const isSure = reaching.length === 0 || reaching.length === totals.length;
  const shown = isSure
    ? percent(chance)
    : chance < 0.005
      ? `<${percent(0.01)}`
      : chance >= 0.995
        ? `>${percent(0.99)}`
        : percent(chance);
  const bars = totals.filter((each) => each.chance >= VISIBLE_CHANCE);
  const highest = Math.max(...bars.map((each) => each.chance));
  return (
    <div className="totals stack tight" role="group" aria-label={t('The odds')}>
      {bars.length > 1 && bars.length <= MOST_BARS && (
        <div className="totals-bars" aria-hidden>
          <small>{bars[0]!.total}</small>
          {bars.map((each) => (
            <span
              key={each.total}
              className={each.total >= Number(target) ? 'good' : undefined}
              style={{ height: `${(100 * each.chance) / highest}%` }}
              title={`${each.total}: ${percent(each.chance)}`}
            />
          ))}
          <small>{bars.at(-1)!.total}</small>
        </div>
      )}
      <div className="row typed-dice">
        <TextField
          label={t('The chance of at least')}
          type="number"
          value={target}
          onChange={(event) => setTyped(event.target.value)}
        />
        <output>
          <strong>{shown}</strong>
        </output>
      </div>
    </div>
  );
}
