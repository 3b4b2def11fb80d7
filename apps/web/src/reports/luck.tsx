import type { ReactNode } from 'react';
import type { ChartedRow } from '#api';
import { Chart } from '../charts/index.js';
import { useFormats, useWords } from '../i18n/index.js';
import { Report } from './report.js';
import { words } from './words.js';

type LuckRow = ChartedRow<'dice'>;

const UNUSUAL = 0.05;
const LONGEST_ODDS = 1_000_000;

export function Luck(): ReactNode {
  const [t, { number }] = [useWords(words), useFormats()];
  const who = ({ source, actor }: LuckRow): string => t[source](actor);
  const reading = ({ p_value: chance, total, expected }: LuckRow): string => {
    if (chance === null || chance >= UNUSUAL) return t.ordinary;
    const odds = 1 / chance > LONGEST_ODDS ? `${number(LONGEST_ODDS)}+` : number(Math.round(1 / chance));
    return (total > expected ? t.high : t.low)(odds);
  };
  return (
    <Report report="dice" title={t.cursed} lead={t.cursedLead} empty={t.noRolls}>
      {(rows) => (
        <>
          <Chart
            title={t.cursed}
            kind="bars"
            height={190}
            series={[t.rolled, t.expected]}
            points={rows.map((row) => ({ x: who(row), values: [row.total, row.expected] }))}
          />
          <table className="ledger small">
            <thead>
              <tr>
                {[t.roller, t.rolls, t.rolled, t.expected, t.reading].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row, index) => (
                <tr key={index}>
                  <th scope="row">{who(row)}</th>
                  <td>{number(row.rolls)}</td>
                  <td>{number(row.total)}</td>
                  <td>{number(row.expected)}</td>
                  <td>{reading(row)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
    </Report>
  );
}
