import type { ReactNode } from 'react';
import { useSessions } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { useWording } from '../sheets/wording.js';
import { msg } from './locales/index.js';
import { leading, type Pivot, pivot, runningTotals } from './pivot.js';
import { ChartAndFigures, namesIn, useParty, useSessionName } from './plot.js';
import { Report } from './report.js';

const MOST_BARS = 12;
const MOST_SERIES = 6;

interface PlotProps<X> {
  title: string;
  kind: 'stacks' | 'rows' | 'steps';
  axis: string;
  data: Pivot<X, string>;
  nameX: (x: X) => string | number;
  nameSeries: (key: string) => string;
}

function Plot<X>({ title, kind, axis, data, nameX, nameSeries }: PlotProps<X>): ReactNode {
  const t = useMessages(msg);
  const series = data.series.map((key) => (key === undefined ? t('Everyone else') : nameSeries(key)));
  const points = data.rows.map(({ x, values }) => ({ x: nameX(x), values }));
  return (
    <ChartAndFigures
      {...{ title, kind, axis, series, points }}
      nameX={kind === 'steps' ? (x) => (x === 0 ? t('Start') : t('Session {number}', { number: x })) : undefined}
    />
  );
}

export function DamageBySession(): ReactNode {
  const [t, party, played = []] = [useMessages(msg), useParty(), useSessions().data?.items];
  const nameSession = useSessionName();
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
            nameX={nameSession}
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
