import { type ReactNode, useState } from 'react';
import { useMessages } from '../i18n/index.js';
import { msg } from './locales/index.js';
import { ChartAndFigures, type Grouping, GroupingField, namesIn, useSessionName } from './plot.js';
import { Report } from './report.js';
import { groupedBy, rounded, spotlight, sumOf } from './shares.js';

export function Attendance(): ReactNode {
  const [t, nameSession] = [useMessages(msg), useSessionName()];
  const [by, setBy] = useState<Grouping>('character');
  return (
    <Report
      report="attendance"
      title={t('Attendance')}
      lead={t('Everyone counts as present unless the session lists who was.')}
      empty={t('No player character has been in a session yet.')}
    >
      {(rows) => (
        <>
          <GroupingField value={by} onChange={setBy} />
          <ChartAndFigures
            title={t('Attendance')}
            kind={by === 'character' ? 'rows' : 'stacks'}
            axis={by === 'character' ? t('Character') : t('Session')}
            series={[t('Present'), t('Absent')]}
            points={[...groupedBy(rows, (row) => row[by]).values()].map((group) => {
              const present = sumOf(group, (row) => Number(row.present));
              const { character_name: name, session } = group[0]!;
              return { x: by === 'character' ? name : nameSession(session), values: [present, group.length - present] };
            })}
          />
        </>
      )}
    </Report>
  );
}

export function Spotlight(): ReactNode {
  const t = useMessages(msg);
  return (
    <Report
      report="attendance"
      title={t('Spotlight')}
      lead={t('Each character’s entries, against an even share of the sessions at which they were present.')}
      empty={t('No player character has been in a session yet.')}
    >
      {(rows) => {
        const nameOf = namesIn(rows);
        return (
          <ChartAndFigures
            title={t('Spotlight')}
            kind="bars"
            axis={t('Character')}
            series={[t('Entries'), t('An even share')]}
            points={spotlight(rows).map(({ character, entries, even }) => ({
              x: nameOf(character),
              values: [entries, rounded(even, 1)],
            }))}
          />
        );
      }}
    </Report>
  );
}
