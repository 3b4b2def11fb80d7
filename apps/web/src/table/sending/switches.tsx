import { Dices, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../../i18n/index.js';
import { type Stored, stored, useStored } from '../../stored.js';
import { Button } from '../../ui/index.js';
import { words } from './words.js';

type Switch = Stored<'on' | 'off'>;

// Both outlast a reload: a secret must not turn public because a tab was refreshed.
export const secrecy: Switch = stored<'on' | 'off'>('secret', 'off');
export const realDice: Switch = stored<'on' | 'off'>('real-dice', 'off');

export function useIsOn(which: Switch): boolean {
  return useStored(which) === 'on';
}

export function Switches(): ReactNode {
  const [t, isSecret, isReal] = [useWords(words), useIsOn(secrecy), useIsOn(realDice)];
  return (
    <>
      <Button
        icon={EyeOff}
        className="secrecy"
        title={t.secretHelp}
        aria-pressed={isSecret}
        onClick={() => secrecy.set(isSecret ? 'off' : 'on')}
      >
        {t.secret}
      </Button>
      <Button
        icon={Dices}
        title={t.realDiceHelp}
        aria-pressed={isReal}
        onClick={() => realDice.set(isReal ? 'off' : 'on')}
      >
        {t.realDice}
      </Button>
    </>
  );
}
