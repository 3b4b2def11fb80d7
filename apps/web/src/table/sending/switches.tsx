import { Dices, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../../i18n/index.js';
import { type Stored, stored, useStored } from '../../stored.js';
import { Button } from '../../ui/index.js';
import { msg } from '../locales/index.js';

type Switch = Stored<'on' | 'off'>;

// Both outlast a reload: a secret must not turn public because a tab was refreshed.
export const secrecy: Switch = stored<'on' | 'off'>('secret', 'off');
export const realDice: Switch = stored<'on' | 'off'>('real-dice', 'off');

export function useIsOn(which: Switch): boolean {
  return useStored(which) === 'on';
}

export function Switches(): ReactNode {
  const [t, isSecret, isReal] = [useMessages(msg), useIsOn(secrecy), useIsOn(realDice)];
  return (
    <>
      <Button
        icon={EyeOff}
        className="secrecy"
        title={t('Only the GM sees what is rolled or noted')}
        aria-pressed={isSecret}
        onClick={() => secrecy.set(isSecret ? 'off' : 'on')}
      >
        {t('Secret')}
      </Button>
      <Button
        icon={Dices}
        title={t('Roll at the table, and enter what came up')}
        aria-pressed={isReal}
        onClick={() => realDice.set(isReal ? 'off' : 'on')}
      >
        {t('Real dice')}
      </Button>
    </>
  );
}
