import type { ReactNode } from 'react';
import type { RollView } from '#api';
import { useMessages } from '../i18n/index.js';
import { FATE_SIGNS } from '../table/sending/faces.js';
import { classes } from '../ui/index.js';
import { msg } from './locales/index.js';

const SOURCES = {
  table: msg('rolled at the table'),
  ledger: msg('rolled by the ledger'),
  imported: msg('imported from a log'),
};

const SUITS: Record<string, string> = { S: '♠', H: '♥', D: '♦', C: '♣' };

function scores({ kind, sides, scoring }: RollView, face: number): boolean {
  if (scoring?.successes) return face >= scoring.successes.min && face <= scoring.successes.max;
  return kind === 'odd' ? face % 2 === 1 : kind === 'exploding' && face === sides;
}

function Face({ face, roll, isDropped }: { face: number | string; roll: RollView; isDropped?: boolean }): ReactNode {
  const t = useMessages(msg);
  if (typeof face === 'number') {
    const shown = roll.scoring?.fate ? FATE_SIGNS[face - 1] : face;
    if (isDropped)
      return (
        <s className="die dropped" title={t('This face does not count')}>
          {shown}
        </s>
      );
    return <span className={classes('die', scores(roll, face) && 'scores')}>{shown}</span>;
  }
  const jokers: Record<string, string> = { 'red-joker': t('Red joker'), 'black-joker': t('Black joker') };
  return <span className="die">{jokers[face] ?? face.replace(/.$/, (suit) => SUITS[suit] ?? suit)}</span>;
}

/** A roll's faces, or only its total if it has more than `most` dice. */
export function Faces({ roll, most = Infinity, named }: { roll: RollView; most?: number; named?: boolean }): ReactNode {
  const t = useMessages(msg);
  const faces: (number | string)[] = roll.faces.length > most ? [] : roll.faces;
  const value = roll.value ?? roll.total;
  // What an imported roll came to is its program's to say, and is in the summary.
  const isPlain =
    value === null ||
    (roll.source === 'imported' && faces.length > 0) ||
    (roll.kind !== 'odd' && faces.length === 1 && faces[0] === value);
  // A roll that several characters make in one entry has the character in its name, and must say whose it is.
  const isOneOfMany = roll.name.split(':').includes(roll.character ?? ':');
  const dice = roll.kind === 'cards' ? '' : `${roll.count}d${roll.scoring?.fate ? 'F' : roll.sides}`;
  return (
    <span className="faces" title={roll.title}>
      {named && <span className="soft">{isOneOfMany ? roll.title : roll.title.split(' (')[0]}&nbsp;</span>}
      {faces.length === 0 && <span className="soft">{dice}</span>}
      {faces.map((face, index) => (
        <Face key={index} face={face} roll={roll} isDropped={roll.dropped?.includes(index)} />
      ))}
      {!isPlain && <b>→ {roll.kind === 'odd' ? t('{count} odd', { count: value! }) : value}</b>}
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
