import type { ReactNode } from 'react';
import { Fold } from '../forms/index.js';
import { useMessages } from '../i18n/index.js';
import { useDraft } from './draft.js';
import { msg } from './locales/index.js';

const MEANINGS = [
  ['+ - * / ( ) floor ceil min max', msg('Arithmetic. A division by zero is 0.')],
  ['= != < <= > >= and or', msg('Comparisons, each worth 1 or 0.')],
  ['2d6 d100 4dF 4d6kh3 1d10! (@stat)d6>=5', msg('Dice, in a roll, its damage or initiative.')],
  ['@stat @skill @difficulty @modifier', msg('What is chosen when a roll is made.')],
  ['@total @natural', msg('In an outcome: the total, and the first dice alone.')],
  ['@target.…', msg('In a roll: a figure on the target’s sheet.')],
  ['@weapon @weapon.bonus', msg('The damage dice of the weapon used, and its bonus.')],
] as const;

export function FormulaHelp(): ReactNode {
  const [t, { game }] = [useMessages(msg), useDraft()];
  const { stats = [], derived = [], tracks = [] } = game;
  const own = [...[...stats, ...derived].map(({ id }) => `@${id}`), ...tracks.map(({ id }) => `@${id} @${id}.max`)];
  const rows = own.length > 0 ? [[own.join(' '), msg('The character’s own figures.')] as const, ...MEANINGS] : MEANINGS;
  return (
    <Fold title={t('What a formula can say')}>
      <dl className="formula-help small">
        {rows.map(([code, meaning]) => (
          <div key={code}>
            <dt className="code">{code}</dt>
            <dd className="soft">{t(meaning)}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
