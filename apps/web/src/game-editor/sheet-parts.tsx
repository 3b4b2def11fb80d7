import type { ReactNode } from 'react';
import { MOST } from '#rules-custom';
import { useMessages } from '../i18n/index.js';
import { Formula, List, NameAndId, Select, Text, Whole } from './inputs.js';
import { msg } from './locales/index.js';

export const UNNAMED = { id: '', name: '' };

export function Stats(): ReactNode {
  const t = useMessages(msg);
  return (
    <>
      <p className="soft">{t('The numbers that a player writes on a sheet, such as Strength or Level.')}</p>
      <List
        path="stats"
        nameOf={(n) => t('Stat {n}', { n })}
        add={t('Add a stat')}
        fresh={{ ...UNNAMED, start: 0 }}
        most={MOST.stats}
      >
        {(path) => (
          <>
            <NameAndId path={path} />
            <Whole path={`${path}.start`} label={t('Starts at')} />
          </>
        )}
      </List>
    </>
  );
}

export function DerivedFigures(): ReactNode {
  const t = useMessages(msg);
  return (
    <>
      <p className="soft">{t('The numbers that are worked out from others, such as a bonus or a defence.')}</p>
      <List
        path="derived"
        nameOf={(n) => t('Derived figure {n}', { n })}
        add={t('Add a derived figure')}
        fresh={{ ...UNNAMED, formula: '' }}
        most={MOST.derived}
      >
        {(path) => (
          <>
            <NameAndId path={path} />
            <Formula path={`${path}.formula`} label={t('Formula')} placeholder="floor((@strength - 10) / 2)" />
          </>
        )}
      </List>
    </>
  );
}

function Track({ path }: { path: string }): ReactNode {
  const t = useMessages(msg);
  return (
    <>
      <NameAndId path={path} />
      <Select
        path={`${path}.counts`}
        label={t('Counts')}
        options={[
          ['down', t('Down from its maximum')],
          ['up', t('Up from 0')],
        ]}
      />
      <Formula path={`${path}.max`} label={t('Maximum')} />
      <Formula
        path={`${path}.rest`}
        label={t('A rest gives back')}
        size={undefined}
        optional
        placeholder={t('all of it')}
      />
      <div className="whole">
        <List
          path={`${path}.conditions`}
          nameOf={(n) => t('Condition {n}', { n })}
          add={t('Add a condition')}
          fresh={{ at: 0, name: '' }}
          most={MOST.conditions}
        >
          {(condition) => (
            <>
              <Formula path={`${condition}.at`} label={t('When it reaches')} size={undefined} />
              <Text path={`${condition}.name`} label={t('The character is')} />
            </>
          )}
        </List>
      </div>
    </>
  );
}

export function Tracks(): ReactNode {
  const t = useMessages(msg);
  return (
    <>
      <p className="soft">{t('What goes up and down in play, such as hit points, stress or luck.')}</p>
      <List
        path="tracks"
        nameOf={(n) => t('Track {n}', { n })}
        add={t('Add a track')}
        fresh={{ ...UNNAMED, max: 10, counts: 'down' }}
        most={MOST.tracks}
      >
        {(path) => <Track path={path} />}
      </List>
    </>
  );
}
