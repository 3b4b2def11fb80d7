import type { ReactNode } from 'react';
import { useSessions } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { useWording } from '../sheets/wording.js';
import { msg } from './locales/index.js';
import { ChartAndFigures, useSessionName } from './plot.js';
import { Report } from './report.js';
import { moneyBySession } from './shares.js';

export function Money(): ReactNode {
  const [t, { money }, nameSession] = [useMessages(msg), useWording(), useSessionName()];
  const played = (useSessions().data?.items ?? []).map(({ number }) => number);
  const empty = t('No money has come or gone yet.');
  return (
    <Report
      report="transfers"
      title={t('Money')}
      lead={t('What came to the party and what left it, in the smallest coin. What they hand each other is neither.')}
      empty={empty}
    >
      {(rows) => {
        const flows = moneyBySession(rows);
        if (flows.size === 0) return <p className="state">{empty}</p>;
        return (
          <ChartAndFigures
            title={t('Money')}
            kind="columns"
            axis={t('Session')}
            series={[t('Received'), t('Spent')]}
            nameValue={money}
            points={[...played, ...(flows.has(null) ? [null] : [])].map((session) => ({
              x: nameSession(session),
              values: flows.get(session) ?? [0, 0],
            }))}
          />
        );
      }}
    </Report>
  );
}
