import { type ReactNode, useState } from 'react';
import type { ChartedRow } from '#api';
import { useMessages } from '../i18n/index.js';
import { SelectField } from '../ui/index.js';
import { msg } from './locales/index.js';
import { ChartAndFigures, namesIn, useSessionName } from './plot.js';
import { Report } from './report.js';
import { groupedBy, rounded, sumOf, zScore } from './shares.js';

type Dice = Pick<ChartedRow<'faces'>, 'character' | 'character_name' | 'character_kind'>;

/** Choices beside the characters' ids, which never hold a space. */
const [EVERYONE, THE_REST] = ['every one', 'the rest'];
/** A die with more faces than this has too many for a chart. */
const MOST_FACES = 100;

const rollerOf = (row: Dice): string => (row.character_kind === 'pc' ? row.character! : THE_REST);
const rolledBy = <Row extends Dice>(rows: Row[], who: string): Row[] =>
  rows.filter((row) => who === EVERYONE || rollerOf(row) === who);

/** Gives the player characters who have rolled, with their names, and then everyone else as one. */
function useRollers(): (rows: readonly Dice[]) => [id: string, name: string][] {
  const t = useMessages(msg);
  return (rows) => {
    const nameOf = namesIn(rows);
    return [...new Set(rows.map(rollerOf))]
      .sort((one, other) => Number(one === THE_REST) - Number(other === THE_REST))
      .map((id) => [id, id === THE_REST ? t('Everyone else') : nameOf(id)]);
  };
}

function RollerField({
  rows,
  who,
  onChange,
}: {
  rows: Dice[];
  who: string;
  onChange: (who: string) => void;
}): ReactNode {
  const [t, rollersIn] = [useMessages(msg), useRollers()];
  return (
    <SelectField label={t('Whose dice')} value={who} onChange={({ target }) => onChange(target.value)}>
      <option value={EVERYONE}>{t('Everyone')}</option>
      {rollersIn(rows).map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}

export function LuckByCharacter(): ReactNode {
  const [t, rollersIn] = [useMessages(msg), useRollers()];
  return (
    <Report
      report="character_luck"
      title={t('Luck by character')}
      lead={t(
        'How far the dice ran above or below average, whoever entered them. Fair dice stay between −2 and 2 about 19 times in 20.',
      )}
      empty={t('No die has been rolled yet.')}
    >
      {(rows) => (
        <ChartAndFigures
          title={t('Luck by character')}
          kind="rows"
          axis={t('Character')}
          series={[t('Standard deviations from average')]}
          points={rollersIn(rows).map(([id, x]) => ({ x, values: [rounded(zScore(rolledBy(rows, id)), 2)] }))}
        />
      )}
    </Report>
  );
}

export function LuckBySession(): ReactNode {
  const [t, nameSession] = [useMessages(msg), useSessionName()];
  const [who, setWho] = useState(EVERYONE);
  return (
    <Report report="session_luck" title={t('Luck by session')} empty={t('No die has been rolled yet.')}>
      {(rows) => (
        <>
          <RollerField rows={rows} who={who} onChange={setWho} />
          <ChartAndFigures
            title={t('Luck by session')}
            kind="stacks"
            axis={t('Session')}
            series={[t('Standard deviations from average')]}
            points={[...groupedBy(rolledBy(rows, who), (row) => row.session)]
              .sort(([one], [other]) => (one ?? Infinity) - (other ?? Infinity))
              .map(([session, group]) => ({ x: nameSession(session), values: [rounded(zScore(group), 2)] }))}
          />
        </>
      )}
    </Report>
  );
}

function Histogram({ rows }: { rows: ChartedRow<'faces'>[] }): ReactNode {
  const t = useMessages(msg);
  const [who, setWho] = useState(EVERYONE);
  const [chosen, setChosen] = useState(0);
  const charted = rows.filter(({ sides }) => sides <= MOST_FACES);
  const sizes = [...groupedBy(rolledBy(charted, who), ({ sides }) => sides)]
    .map(([sides, faces]) => ({ sides, faces, thrown: sumOf(faces, ({ times }) => times) }))
    .sort((one, other) => other.thrown - one.thrown);
  const die = sizes.find(({ sides }) => sides === chosen) ?? sizes[0];
  if (!die) return <p className="state">{t('Only dice of up to {sides} sides are charted.', { sides: MOST_FACES })}</p>;
  const byFace = groupedBy(die.faces, ({ face }) => face);
  return (
    <>
      <div className="row">
        <RollerField rows={charted} who={who} onChange={setWho} />
        <SelectField label={t('Die')} value={die.sides} onChange={({ target }) => setChosen(Number(target.value))}>
          {sizes.map(({ sides, thrown }) => (
            <option key={sides} value={sides}>
              {t('d{sides}, thrown {thrown, plural, one {once} other {# times}}', { sides, thrown })}
            </option>
          ))}
        </SelectField>
      </div>
      <ChartAndFigures
        title={t('Faces of the dice')}
        kind="stacks"
        axis={t('Face')}
        series={[t('Times')]}
        mark={{ value: die.thrown / die.sides, name: t('Expected') }}
        points={Array.from({ length: die.sides }, (_, at) => ({
          x: at + 1,
          values: [sumOf(byFace.get(at + 1) ?? [], ({ times }) => times)],
        }))}
      />
    </>
  );
}

export function Faces(): ReactNode {
  const t = useMessages(msg);
  return (
    <Report report="faces" title={t('Faces of the dice')} empty={t('No face of a die has been recorded yet.')}>
      {(rows) => <Histogram rows={rows} />}
    </Report>
  );
}
