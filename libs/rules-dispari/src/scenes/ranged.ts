import { CharacterId, type GameEvent, Int, OneOf, refuseSelfTarget } from '#ruleset';
import { incapacityOf } from '../damage/conditions.js';
import { practise } from '../experience/practice.js';
import { type Person, type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { playerOf, refuseSameCharacter } from '../refusals.js';
import { oddSpread, resultOf, spreadOf } from '../rolls/effort.js';
import { outcomeOf } from '../rolls/resolved.js';
import { AIMS, prepareShot, Shooting } from './shot.js';
import { ATTACK_OUTCOMES, attackResolved, strike, warnOfDead } from './strike.js';

class RangedAttack extends Shooting {
  @CharacterId() target!: string;
  @OneOf(Object.keys(AIMS), { optional: true }) aim?: keyof typeof AIMS;
  @Int({ min: 0, max: 200, optional: true }) powerDice?: number;
}

class AreaAttack extends Shooting {
  @CharacterId({ list: { min: 1 } }) targets!: string[];
}

interface Mark {
  target: Person;
  /** The odd dice that it adds to its own difficulty. */
  dodge: number;
  suffix: string;
}

/** One attack roll against each mark's difficulty. The odds are those against the first that is still open. */
function shoot(play: Play, data: Shooting & { powerDice?: number }, marks: Mark[]): GameEvent[] {
  const { effort, arm, ...shot } = prepareShot(play, data);
  const { who: attacker, skill } = effort;
  const { powerDice, outdatedArmour } = data;
  warnOfDead(
    play,
    marks.map(({ target }) => target),
  );
  for (const { target, dodge, suffix } of marks) {
    play.odds(dodge > 0 ? [attacker, target] : [attacker], (kept) =>
      spreadOf(effort, kept('attack')).against(shot.spread(kept).plus(oddSpread(dodge, kept(`dodge${suffix}`)))),
    );
  }
  const result = resultOf(play, 'attack', effort);
  const base = shot.difficulty();
  const events = marks.flatMap(({ target, dodge, suffix }) => {
    const difficulty = base + play.dice.odd(`dodge${suffix}`, dodge, target).total;
    const outcome = outcomeOf(result, difficulty);
    const sides = { attacker: attacker.id, target: target.id };
    return [
      attackResolved({ ...sides, skill, result, difficulty, outcome: ATTACK_OUTCOMES[outcome] }),
      ...strike(play, { attacker, target, weapon: arm.weapon, outcome, powerDice, outdatedArmour, suffix }),
    ];
  });
  const hasHit = attackResolved.in(events).some(({ outcome }) => outcome === 'hit');
  return [...effort.costs, ...events, ...(hasHit ? practise(play, effort) : []), ...shot.after];
}

export const rangedAttack = rule({
  type: 'RangedAttack',
  label: msg('Ranged attack'),
  data: RangedAttack,
  rolls: ['attack', 'draw', 'graze', 'split'],
  player: ({ attacker }, state) => playerOf(state, attacker.character),
  decide(play, data) {
    refuseSelfTarget(play.character(data.attacker.character), play.character(data.target));
    return shoot(play, data, [{ target: play.character(data.target), dodge: 0, suffix: '' }]);
  },
});

export const areaAttack = rule({
  type: 'AreaAttack',
  label: msg('Area attack'),
  data: AreaAttack,
  rolls: ['attack', 'draw', 'dodge', 'graze', 'split'],
  player: ({ attacker }, state) => playerOf(state, attacker.character),
  decide(play, data) {
    refuseSameCharacter(data.targets);
    const marks = data.targets.map((id): Mark => {
      const target = play.character(id);
      return { target, dodge: incapacityOf(target) ? 0 : target.characteristics.des, suffix: `:${id}` };
    });
    return shoot(play, data, marks);
  },
});
