import '../entries/entries.css';
import '../table/turn/turn.css';
import { Dices } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { chancesOf, type Expression, type Names, rollExpression, scoreOf, throwDice } from '#dice';
import { Attempt, choicesFor, type Circumstances, type Figures, type GameRoll, needsOf } from '#rules-custom';
import { useFormats, useMessages } from '../i18n/index.js';
import { FATE_SIGNS } from '../table/sending/faces.js';
import { Totals } from '../table/turn/totals.js';
import { Button, classes, Panel, SelectField, TextField } from '../ui/index.js';
import { faultsUnder, useDraft } from './draft.js';
import { msg } from './locales/index.js';

interface NumberProps {
  label: string;
  value?: number;
  fallback?: number;
  onChange: (value: number | undefined) => void;
}

export function NumberField({ label, value, fallback, onChange }: NumberProps): ReactNode {
  return (
    <TextField
      type="number"
      label={label}
      value={value ?? ''}
      placeholder={fallback?.toString()}
      onChange={({ target }) => onChange(target.value === '' ? undefined : Math.trunc(target.valueAsNumber))}
    />
  );
}

interface Thrown {
  total: number;
  natural: number;
  faces: { shown: number | string; isDropped: boolean }[];
}

const SAMPLE_WEAPON = '1d6';
const MOST_FACES_SHOWN = 40;

function thrown(expression: Expression, names: Names): Thrown {
  const [terms, faces]: [number[], Thrown['faces']] = [[], []];
  const total = rollExpression(expression, names, (handful, index) => {
    const all = throwDice({ name: 'trial', ...handful }, (sides) => 1 + Math.floor(Math.random() * sides))
      .faces as number[];
    const { value, dropped } = scoreOf(handful, all);
    all.forEach((face, at) =>
      faces.push({ shown: handful.scoring?.fate ? FATE_SIGNS[face - 1]! : face, isDropped: dropped.includes(at) }),
    );
    return (terms[index] = value);
  });
  return { total, natural: terms[0] ?? 0, faces };
}

function Chances({ attempt }: { attempt: Attempt }): ReactNode {
  const [t, { number, percent }] = [useMessages(msg), useFormats()];
  const chances = attempt.outcomes.length > 0 ? attempt.chances() : undefined;
  if (!chances)
    return <Totals totals={(attempt.outcomes.length === 0 && chancesOf(attempt.dice, attempt.names())) || null} />;
  const shown = (chance: number): string => percent(1).replace('100', number(100 * chance));
  return (
    <div role="group" aria-label={t('The odds')}>
      <dl className="figures lines">
        {[...chances].map(([outcome, chance], index) => (
          <div key={index}>
            <dt>{outcome?.name ?? t('No outcome holds')}</dt>
            <dd>{shown(chance)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Throw({ attempt }: { attempt: Attempt }): ReactNode {
  const t = useMessages(msg);
  const [last, setLast] = useState<Thrown & { outcome?: string; damage?: number }>();
  function roll(): void {
    const rolled = thrown(attempt.dice, attempt.names());
    const { name, damage } = attempt.outcomeOf(rolled) ?? {};
    setLast({
      ...rolled,
      outcome: name,
      damage: damage && thrown(attempt.damageOf(damage), attempt.names(rolled)).total,
    });
  }
  return (
    <div className="row">
      <Button icon={Dices} onClick={roll}>
        {t('Roll it')}
      </Button>
      <output className="faces">
        {last?.faces.slice(0, MOST_FACES_SHOWN).map(({ shown, isDropped }, index) => {
          const Face = isDropped ? 's' : 'span';
          return (
            <Face key={index} className={classes('die', isDropped && 'dropped')}>
              {shown}
            </Face>
          );
        })}
        {last && <b>→ {[last.total, last.outcome].filter((each) => each !== undefined).join(', ')}</b>}
        {last?.damage !== undefined && (
          <span>&nbsp;{t('({damage} damage)', { damage: Math.max(0, last.damage) })}</span>
        )}
      </output>
    </div>
  );
}

function Tried({ roll, figures }: { roll: GameRoll; figures: Figures }): ReactNode {
  const t = useMessages(msg);
  const [given, setGiven] = useState<
    { stat?: string; skill?: number } & Pick<Circumstances, 'difficulty' | 'modifier' | 'edge'>
  >({});
  const [needs, choices] = [needsOf(figures.game, roll), choicesFor(figures.game, roll)];
  const stat = choices.find(({ id }) => id === (given.stat ?? roll.stats?.[0])) ?? choices[0];
  const attempt = new Attempt(roll, {
    actor: figures,
    target: figures,
    stat,
    skill: { name: '', value: given.skill ?? 0 },
    weapon: { damage: SAMPLE_WEAPON },
    difficulty: given.difficulty ?? roll.difficulty,
    modifier: given.modifier,
    edge: roll.advantage && given.edge,
  });
  const numeric = (field: 'skill' | 'difficulty' | 'modifier', label: string, fallback?: number): ReactNode =>
    needs[field] && (
      <NumberField
        {...{ label, fallback }}
        value={given[field]}
        onChange={(value) => setGiven({ ...given, [field]: value })}
      />
    );
  return (
    <>
      <div className="game-fields">
        {needs.stat && (
          <SelectField
            label={t('Stat')}
            value={stat?.id}
            onChange={({ target }) => setGiven({ ...given, stat: target.value })}
          >
            {choices.map(({ id, name }, index) => (
              <option key={index} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
        {numeric('skill', t('Skill'), 0)}
        {numeric('difficulty', t('Difficulty'), roll.difficulty)}
        {numeric('modifier', t('Modifier'), 0)}
        {roll.advantage && (
          <SelectField
            label={t('One more die')}
            value={given.edge ?? ''}
            onChange={({ target }) =>
              setGiven({ ...given, edge: (target.value || undefined) as Circumstances['edge'] })
            }
          >
            <option value="">{t('No')}</option>
            <option value="advantage">{t('Advantage')}</option>
            <option value="disadvantage">{t('Disadvantage')}</option>
          </SelectField>
        )}
      </div>
      {needs.target && <p className="soft small">{t('The target is the sample character’s twin.')}</p>}
      {needs.weaponDice && <p className="soft small">{t('The weapon deals {dice}.', { dice: SAMPLE_WEAPON })}</p>}
      <Chances attempt={attempt} />
      <Throw key={JSON.stringify([roll, given])} attempt={attempt} />
    </>
  );
}

/** Any of the game's rolls with its exact odds, made with dice that count for nothing. */
export function Trial({ figures }: { figures: Figures }): ReactNode {
  const [t, { faults }] = [useMessages(msg), useDraft()];
  const { rolls = [] } = figures.game;
  const [chosen, choose] = useState(0);
  const index = Math.min(chosen, rolls.length - 1);
  const roll = rolls[index];
  if (!roll) return null;
  return (
    <Panel title={t('Try a roll')}>
      <SelectField label={t('Which roll')} value={index} onChange={({ target }) => choose(Number(target.value))}>
        {rolls.map(({ name }, at) => (
          <option key={at} value={at}>
            {name || t('A new roll')}
          </option>
        ))}
      </SelectField>
      {faultsUnder(faults, `rolls.${index}`) > 0 ? (
        <p className="soft">{t('It can be tried once its marked fields are put right.')}</p>
      ) : (
        <Tried key={index} roll={roll} figures={figures} />
      )}
    </Panel>
  );
}
