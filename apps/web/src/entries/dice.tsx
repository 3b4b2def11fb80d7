import type { ReactNode } from 'react';
import type { RollView } from '#api';
import { useMessages } from '../i18n/index.js';
import { classes } from '../ui/index.js';
import { msg } from './locales/index.js';

const SOURCES = {
  table: msg('rolled at the table'),
  ledger: msg('rolled by the ledger'),
};

const SUITS: Record<string, string> = { S: '♠', H: '♥', D: '♦', C: '♣' };

function Face({ face, roll }: { face: number | string; roll: RollView }): ReactNode {
  const t = useMessages(msg);
  if (typeof face === 'number') {
    const scores = roll.kind === 'odd' ? face % 2 === 1 : roll.kind === 'exploding' && face === roll.sides;
    return <span className={classes('die', scores && 'scores')}>{face}</span>;
  }
  const jokers: Record<string, string> = { 'red-joker': t('Red joker'), 'black-joker': t('Black joker') };
  return <span className="die">{jokers[face] ?? face.replace(/.$/, (suit) => SUITS[suit] ?? suit)}</span>;
}

/** A roll's faces, or only its total if it has more than `most` dice. */
export function Faces({ roll, most = Infinity, named }: { roll: RollView; most?: number; named?: boolean }): ReactNode {
  const t = useMessages(msg);
  const faces: (number | string)[] = roll.faces.length > most ? [] : roll.faces;
  const isPlain = roll.total === null || (roll.kind !== 'odd' && faces.length === 1 && faces[0] === roll.total);
  const dice = roll.kind === 'cards' ? '' : `${roll.count}d${roll.sides}`;
  return (
    <span className="faces" title={roll.title}>
      {named && <span className="soft">{roll.title.split(' (')[0]}&nbsp;</span>}
      {faces.length === 0 && <span className="soft">{dice}</span>}
      {faces.map((face, index) => (
        <Face key={index} face={face} roll={roll} />
      ))}
      {!isPlain && <b>→ {roll.kind === 'odd' ? t('{count} odd', { count: roll.total! }) : roll.total}</b>}
    </span>
  );
}

export function Rolls({ rolls }: { rolls: readonly RollView[] }): ReactNode {
  const t = useMessages(msg);
  return (
    <ul className="plain stack tight">
      {rolls.map((roll) => (
        <li key={roll.name} className="row">
          {roll.title}
          <Faces roll={roll} />
          <span className="soft small">
            {t(SOURCES[roll.source])}
            {roll.kept && `, ${t('kept from the first time')}`}
          </span>
        </li>
      ))}
    </ul>
  );
}
