import { type ReactNode, useState } from 'react';
import { type GameRoll, MOST, needsOf, type Outcome } from '#rules-custom';
import { Choice } from '../forms/index.js';
import { useMessages } from '../i18n/index.js';
import { faultsUnder, partAt, useDraft } from './draft.js';
import { Formula, List, NameAndId, Select, Text, Whole } from './inputs.js';
import { msg } from './locales/index.js';
import { UNNAMED } from './sheet-parts.js';

function OutcomeFields({ path }: { path: string }): ReactNode {
  const [t, { game, set }] = [useMessages(msg), useDraft()];
  const { damage } = partAt(game, path) as unknown as Outcome;
  const tracks = (game.tracks ?? []).map(({ id, name }) => [id, name] as const);
  return (
    <>
      <Formula path={`${path}.when`} label={t('When')} optional placeholder={t('otherwise')} />
      <Text path={`${path}.name`} label={t('It is called')} />
      <Select
        path={`${path}.result`}
        label={t('It counts as')}
        options={[
          ['', t('Neither')],
          ['success', t('A success')],
          ['partial', t('A partial success')],
          ['failure', t('A failure')],
        ]}
      />
      <Select
        path={`${path}.damage.track`}
        label={t('It deals damage to')}
        options={[['', t('No track')], ...tracks]}
        onChoose={(track) => set({ [`${path}.damage`]: track && { amount: '1d6', ...damage, track } })}
      />
      {damage && (
        <>
          <Select
            path={`${path}.damage.to`}
            label={t('Whose')}
            options={[
              ['target', t('The target’s')],
              ['self', t('The roller’s own')],
            ]}
          />
          <Formula path={`${path}.damage.amount`} label={t('Damage')} />
        </>
      )}
    </>
  );
}

function RollFields({ path, roll }: { path: string; roll: GameRoll }): ReactNode {
  const [t, { game, faults, set }] = [useMessages(msg), useDraft()];
  const needs = needsOf(game, roll);
  const figures = [...(game.stats ?? []), ...(game.derived ?? [])];
  // One that has left the game stays on show, so that it can be unticked.
  const gone = (roll.stats ?? [])
    .filter((id) => !figures.some((each) => each.id === id))
    .map((id) => ({ id, name: id }));
  return (
    <div className="game-fields">
      <NameAndId path={path} />
      <Formula path={`${path}.dice`} label={t('Dice')} />
      <Select
        path={`${path}.advantage`}
        label={t('Advantage')}
        options={[
          ['', t('There is none')],
          ['highest', t('One more die, keep the highest')],
          ['lowest', t('One more die, keep the lowest')],
        ]}
      />
      {(needs.difficulty || roll.difficulty !== undefined) && (
        <Whole path={`${path}.difficulty`} label={t('Usual difficulty')} />
      )}
      {(needs.weaponDice || roll.unarmed !== undefined) && (
        <Formula path={`${path}.unarmed`} label={t('@weapon when unarmed')} size={undefined} optional />
      )}
      {(needs.stat || gone.length > 0) && (
        <div className="whole">
          <Choice
            options={[...figures, ...gone].map(({ id, name }) => ({ value: id, label: name }))}
            slot={{
              label: t('Offered for @stat (all, if none is ticked)'),
              schema: { type: 'array', items: { type: 'string' } },
              required: false,
              error: faults.get(`${path}.stats`),
              value: roll.stats,
              set: (stats) => set({ [`${path}.stats`]: stats }),
            }}
          />
        </div>
      )}
      <div className="whole stack tight">
        <p className="soft small">{t('The first outcome that holds is the result.')}</p>
        <List
          path={`${path}.outcomes`}
          nameOf={(n) => t('Outcome {n}', { n })}
          add={t('Add an outcome')}
          fresh={{ name: '', result: 'success' }}
          most={MOST.outcomes}
        >
          {(outcome) => <OutcomeFields path={outcome} />}
        </List>
      </div>
    </div>
  );
}

/** Folded until it is opened or has a fault, as a new one has. */
function Roll({ path }: { path: string }): ReactNode {
  const [t, { game, faults }] = [useMessages(msg), useDraft()];
  const roll = partAt(game, path) as unknown as GameRoll;
  const [wasOpened, setOpened] = useState(false);
  const isOpen = wasOpened || faultsUnder(faults, path) > 0;
  return (
    <details className="fold whole" open={isOpen} onToggle={({ currentTarget }) => setOpened(currentTarget.open)}>
      <summary>
        <span>
          <strong>{roll.name || t('A new roll')}</strong> <code className="small">{roll.dice}</code>
        </span>
      </summary>
      {isOpen && <RollFields path={path} roll={roll} />}
    </details>
  );
}

export function Rolls(): ReactNode {
  const t = useMessages(msg);
  const outcomes = [
    { when: '@total >= @difficulty', name: t('Success'), result: 'success' },
    { name: t('Failure'), result: 'failure' },
  ];
  return (
    <>
      <p className="soft">
        {t('Each roll gets a button at the table. One that deals damage to a target is an attack.')}
      </p>
      <List
        path="rolls"
        nameOf={(n) => t('Roll {n}', { n })}
        add={t('Add a roll')}
        fresh={{ ...UNNAMED, dice: 'd20 + @stat + @modifier', outcomes }}
        most={MOST.rolls}
      >
        {(path) => <Roll path={path} />}
      </List>
      <div className="game-fields">
        <Formula
          path="initiative"
          label={t('Initiative')}
          help={t('Rolled once for each fighter, and the highest acts first. Without it, they act as listed.')}
          optional
        />
      </div>
    </>
  );
}
