import type { ReactNode } from 'react';
import { useSheets } from '../api/index.js';
import { Chart, type ChartProps } from '../charts/index.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { SelectField } from '../ui/index.js';
import { msg } from './locales/index.js';

export function useParty(): string[] {
  return (useSheets().data?.items ?? []).filter(({ kind }) => kind === 'pc').map(({ id }) => id);
}

export function namesIn(
  rows: readonly { character: string | null; character_name: string | null }[],
): (id: string) => string {
  const names = new Map(rows.map((row) => [row.character, row.character_name]));
  return (id) => names.get(id) ?? id;
}

/** Null is the time between sessions. */
export function useSessionName(): (session: number | null) => string {
  const t = useMessages(msg);
  return (number) => (number === null ? t('Between') : t('Session {number}', { number }));
}

/** A chart, and its figures for whoever cannot see it. `axis` says what its points are. */
export function ChartAndFigures({ axis, ...chart }: ChartProps & { axis: string }): ReactNode {
  const [t, { number }] = [useMessages(msg), useFormats()];
  const { series, points, nameValue = number } = chart;
  return (
    <>
      <Chart {...chart} />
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
                    {value !== undefined && nameValue(value)}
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

export type Grouping = 'character' | 'session';

export function GroupingField({
  value,
  onChange,
}: {
  value: Grouping;
  onChange: (value: Grouping) => void;
}): ReactNode {
  const t = useMessages(msg);
  return (
    <SelectField label={t('Show')} value={value} onChange={({ target }) => onChange(target.value as Grouping)}>
      <option value="character">{t('By character')}</option>
      <option value="session">{t('By session')}</option>
    </SelectField>
  );
}
