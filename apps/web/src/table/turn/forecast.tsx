import type { ReactNode } from 'react';
import type { Change, Odds, Preview } from '#api';
import { useSheets } from '../../api/index.js';
import { Arithmetic } from '../../entries/entry-detail.js';
import { EntryLine } from '../../entries/entry-line.js';
import { useFormats, useMessages } from '../../i18n/index.js';
import { useWording } from '../../sheets/wording.js';
import { Notice } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { wholePercentages } from './percentages.js';
import { Totals } from './totals.js';

const OUTCOMES = [
  ['success', 'good'],
  ['tie', 'gold'],
  ['failure', 'accent'],
] as const;

function OddsBar({ odds }: { odds: Odds }): ReactNode {
  const [t, { percent }, { label }] = [useMessages(msg), useFormats(), useWording()];
  const possible = OUTCOMES.filter(([outcome]) => odds[outcome] > 1e-12);
  const points = wholePercentages(possible.map(([outcome]) => odds[outcome]));
  // Rounding must not make a long shot look impossible, or a near thing certain.
  const shown = (point: number): string =>
    point === 0
      ? `<${percent(0.01)}`
      : point === 100 && possible.length > 1
        ? `>${percent(0.99)}`
        : percent(point / 100);
  return (
    <div className="odds" role="group" aria-label={t('The odds')}>
      <div className="odds-bar">
        {possible.map(([outcome, tone]) => (
          <span key={outcome} className={tone} style={{ flexGrow: 100 * odds[outcome] }} />
        ))}
      </div>
      <div className="row spread">
        {possible.map(([outcome, tone], index) => (
          <span key={outcome} className={tone}>
            {label(outcome)} <strong>{shown(points[index]!)}</strong>
          </span>
        ))}
      </div>
    </div>
  );
}

const MOST_CHANGES = 8;

export function Changes({ changes }: { changes: readonly Change[] }): ReactNode {
  const [sheets = [], { figure, value }] = [useSheets().data?.items, useWording()];
  // A new character or item would be listed as one change per figure, so it is left out.
  const moved = changes.filter(({ from, to }) => from !== null && to !== null);
  return (
    moved.length > 0 && (
      <ul className="plain small">
        {moved.slice(0, MOST_CHANGES).map(({ character, field, from, to }) => {
          const sheet = sheets.find(({ id }) => id === character);
          return (
            <li key={`${character} ${field}`}>
              {sheet?.name} · {figure(field, sheet)} {value(field, from)} → <strong>{value(field, to)}</strong>
            </li>
          );
        })}
        {moved.length > MOST_CHANGES && <li>…</li>}
      </ul>
    )
  );
}

/** The pool, the odds and, when nothing is left to chance, what will change. */
export function Forecast({ preview }: { preview: Preview }): ReactNode {
  const t = useMessages(msg);
  const { warnings = [], explanation, odds, oddsOf, redoes, totals, changes = [] } = preview;
  return (
    <div className="forecast stack tight">
      {warnings.map((warning) => (
        <Notice key={warning} tone="gold">
          {warning}
        </Notice>
      ))}
      {redoes && (
        <>
          <p className="eyebrow">{t('Entry {seq} is decided again', { seq: redoes })}</p>
          <EntryLine seq={redoes} />
        </>
      )}
      <Arithmetic lines={explanation} />
      <Changes changes={changes} />
      {odds && oddsOf && <p className="soft small">{t('The odds for {name}', { name: oddsOf.name })}</p>}
      {odds && <OddsBar odds={odds} />}
      {totals !== undefined && <Totals totals={totals} />}
    </div>
  );
}
