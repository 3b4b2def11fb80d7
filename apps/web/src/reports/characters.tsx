import type { ReactNode } from 'react';
import { useSessions, useSheets } from '../api/index.js';
import { Chart } from '../charts/index.js';
import { useMessages } from '../i18n/index.js';
import { useWording } from '../sheets/wording.js';
import { msg } from './locales/index.js';
import { leading, type Pivot, pivot, runningTotals } from './pivot.js';
import { Report } from './report.js';

const MOST_BARS = 12;
const MOST_SERIES = 6;

function useParty(): string[] {
  return (useSheets().data?.items ?? []).filter(({ kind }) => kind === 'pc').map(({ id }) => id);
}

function namesIn(rows: readonly { character: string; character_name: string }[]): (id: string) => string {
  const names = new Map(rows.map((row) => [row.character, row.character_name]));
  return (id) => names.get(id)!;
}

interface PlotProps<X> {
  title: string;
  kind: 'stacks' | 'rows' | 'steps';
  axis: string;
  data: Pivot<X, string>;
  nameX: (x: X) => string | number;
  nameSeries: (key: string) => string;
}

/** A chart, and its figures for whoever cannot see it. */
function Plot<X>({ title, kind, axis, data, nameX, nameSeries }: PlotProps<X>): ReactNode {
  const t = useMessages(msg);
  const series = data.series.map((key) => (key === undefined ? t('Everyone else') : nameSeries(key)));
  const points = data.rows.map(({ x, values }) => ({ x: nameX(x), values }));
  return (
    <>
      <Chart
        {...{ title, kind, series, points }}
        nameX={kind === 'steps' ? (x) => (x === 0 ? t('Start') : t('Session {number}', { number: x })) : undefined}
      />
      <details className="small">
        <summary>{t('Show the figures')}</summary>
        <table className="ledger">
          <thead>
            <tr>
              <th scope="col">{axis}</th>
              {series.map((name, index) => (
                <th key={index} scope="col" className="number">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {points.map(({ x, values }, row) => (
              <tr key={row}>
                <th scope="row">{x}</th>
                {values.map((value, index) => (
                  <td key={index} className="number">
                    {value}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}

export function DamageBySession(): ReactNode {
  const [t, party, played = []] = [useMessages(msg), useParty(), useSessions().data?.items];
  return (
    <Report report="damage" title={t('Damage by session')} empty={t('Nobody has been hurt yet.')}>
      {(rows) => {
        const facts = rows.map(({ session, character, amount }) => ({ x: session, series: character, amount }));
        const sessions = [...played.map(({ number }) => number), ...(facts.some(({ x }) => x === null) ? [null] : [])];
        return (
          <Plot
            title={t('Damage by session')}
            kind="stacks"
            axis={t('Session')}
            data={pivot(facts, sessions, MOST_SERIES, party)}
            nameX={(x) => (x === null ? t('Between') : t('Session {number}', { number: x }))}
            nameSeries={namesIn(rows)}
          />
        );
      }}
    </Report>
  );
}

export function DamageByCharacter(): ReactNode {
  const [t, { label }, party] = [useMessages(msg), useWording(), useParty()];
  return (
    <Report report="damage" title={t('Who took the damage')} empty={t('Nobody has been hurt yet.')}>
      {(rows) => {
        const bars = leading(
          rows.map(({ character, amount }) => [character, amount]),
          MOST_BARS,
          party,
        );
        const barOf = (id: string): string | undefined => (bars.includes(id) ? id : undefined);
        const nameOf = namesIn(rows);
        const facts = rows.map(({ character, track, amount }) => ({ x: barOf(character), series: track, amount }));
        return (
          <Plot
            title={t('Who took the damage')}
            kind="rows"
            axis={t('Character')}
            data={pivot(facts, bars, Infinity)}
            nameX={(id) => (id === undefined ? t('Everyone else') : nameOf(id))}
            nameSeries={label}
          />
        );
      }}
    </Report>
  );
}

export function Advancement(): ReactNode {
  const [t, party, sessions] = [useMessages(msg), useParty(), useSessions().data?.items ?? []];
  // A rise between sessions counts for the one before it.
  const sessionOf = (seq: number): number => sessions.findLast(({ firstSeq }) => firstSeq <= seq)?.number ?? 0;
  return (
    <Report report="advancement" title={t('Rises so far, by session')} empty={t('Nobody has advanced yet.')}>
      {(rows) => {
        const facts = rows.map(({ seq, character }) => ({ x: sessionOf(seq), series: character, amount: 1 }));
        const data = runningTotals(pivot(facts, [0, ...sessions.map(({ number }) => number)], MOST_SERIES, party));
        return (
          <Plot
            title={t('Rises so far, by session')}
            kind="steps"
            axis={t('Session')}
            data={data}
            nameX={(x) => x}
            nameSeries={namesIn(rows)}
          />
        );
      }}
    </Report>
  );
}
