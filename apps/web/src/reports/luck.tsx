import type { ReactNode } from 'react';
import type { ChartedRow } from '#api';
import { Chart } from '../charts/index.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { msg } from './locales/index.js';
import { Report } from './report.js';

const ROLLERS = {
  table: (who: string) => msg('{who}, at the table', { who }),
  imported: (who: string) => msg('{who}, imported', { who }),
  ledger: (who: string) => msg('{who}, by the ledger', { who }),
};

type LuckRow = ChartedRow<'dice'>;

const UNUSUAL = 0.05;
const LONGEST_ODDS = 1_000_000;

export function Luck(): ReactNode {
  const [t, { number }] = [useMessages(msg), useFormats()];
  const who = ({ source, actor }: LuckRow): string => t(ROLLERS[source](actor));
  const reading = ({ p_value: chance, total, expected }: LuckRow): string => {
    if (chance === null || chance >= UNUSUAL) return t('Ordinary luck');
    const odds = 1 / chance > LONGEST_ODDS ? `${number(LONGEST_ODDS)}+` : number(Math.round(1 / chance));
    return total > expected
      ? t('High: fair dice stray this far 1 time in {odds}', { odds })
      : t('Low: fair dice stray this far 1 time in {odds}', { odds });
  };
  return (
    <Report
      report="dice"
      title={t('Are my dice cursed?')}
      lead={t(
        'What everyone rolled, against what fair dice give on average. With many rollers, one will look odd by chance alone.',
      )}
      empty={t('No die has been rolled yet.')}
    >
      {(rows) => (
        <>
          <Chart
            title={t('Are my dice cursed?')}
            kind="bars"
            series={[t('Rolled'), t('Expected')]}
            points={rows.map((row) => ({ x: who(row), values: [row.total, row.expected] }))}
          />
          <table className="ledger small">
            <thead>
              <tr>
                {[t('Who'), t('Rolls'), t('Rolled'), t('Expected'), t('In short')].map((heading) => (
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
