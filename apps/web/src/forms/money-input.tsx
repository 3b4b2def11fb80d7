import { type ReactNode, use, useState } from 'react';
import { coinName, coinsOf, inCoins } from '#i18n';
import { CampaignContext } from '../api/campaign.js';
import { useLanguage } from '../i18n/index.js';
import type { FieldState } from './context.js';
import { Grouped } from './frames.js';
import { NumberInput } from './inputs.js';

/** An amount, with a box for each of the campaign's coins. */
export function MoneyInput({ slot }: { slot: Omit<FieldState, 'path' | 'required'> }): ReactNode {
  const [open, language] = [use(CampaignContext), useLanguage()];
  const coins = coinsOf(open?.game.layout, open?.campaign.settings);
  // "15 shillings" stays as it was typed for as long as it is the field's value.
  const [typed, setTyped] = useState<string[]>([]);
  if (coins.length === 0) return <NumberInput slot={slot} />;
  const totalOf = (counts: string[]): number | undefined =>
    counts.some(Boolean) ? coins.reduce((sum, { value }, at) => sum + value * Number(counts[at] ?? ''), 0) : undefined;
  const amount = typeof slot.value === 'number' ? slot.value : undefined;
  const counts =
    totalOf(typed) === amount ? typed : inCoins(amount ?? 0, coins).map((count) => (count ? `${count}` : ''));
  function type(index: number, text: string): void {
    const next = coins.map((_, at) => (at === index ? text : (counts[at] ?? '')));
    setTyped(next);
    slot.set(totalOf(next));
  }
  return (
    <Grouped slot={slot} className="whole coins">
      <div className="row">
        {coins.map((coin, index) => (
          <label key={coin.value}>
            <input
              type="number"
              inputMode="numeric"
              min={0}
              aria-invalid={slot.error ? true : undefined}
              value={counts[index] ?? ''}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => type(index, target.value)}
            />
            {coinName(coin, 2, language)}
          </label>
        ))}
      </div>
    </Grouped>
  );
}
