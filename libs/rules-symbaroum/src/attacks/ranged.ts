import type { Odds } from '#dice';
import { CharacterId, Flag, FromSheet, type GameEvent } from '#ruleset';
import { living } from '../characters/conditions.js';
import { type Hero, type Playing, rule } from '../game.js';
import { shootProjectile } from '../gear/projectiles.js';
import { msg } from '../locales/index.js';
import { checkSides } from '../tests/test.js';
import { enemiesOf, fighterOf } from '../turns/fighters.js';
import { ATTACK_ROLLS, resolveStrike } from './resolve.js';
import { Attack, declareStrike, ownAttacker, type Strike } from './strike.js';
import { timeStrike } from './timing.js';
import { checkSomeoneRolls, oddsToHit, rollToHit } from './to-hit.js';

const STRAYS_UP_TO = 2;

class RangedAttack extends Attack {
  @FromSheet('items', { of: 'attacker.character', having: 'projectile', optional: true }) ammunition?: string;
  @CharacterId({ optional: true, description: 'An ally in melee with the target, if the ledger does not know.' })
  ally?: string;
  @Flag({ description: 'The GM’s word that nobody is in the way.' }) clearLine?: boolean;
}

export function allyInTheWay(
  play: Playing,
  { attacker, target }: Strike,
  data: Omit<RangedAttack, 'defender'>,
): Hero | undefined {
  const named = data.ally === undefined ? undefined : living(play, data.ally);
  if (named) checkSides([attacker], [target], [named]);
  if (data.clearLine || data.outcome || fighterOf(play.state, attacker.id)?.clearLine) return undefined;
  return named ?? enemiesOf(play.state, target.id).find(({ id, kind }) => id !== attacker.id && kind === attacker.kind);
}

function oddsPastAlly(play: Playing, strike: Strike): Odds {
  const success = oddsToHit(play, strike).success * (1 - STRAYS_UP_TO / 6);
  return { success, tie: 0, failure: 1 - success };
}

/** A shot that has been paid for, which may stray into an ally. */
export function shoot(play: Playing, strike: Strike, ally: Hero | undefined): GameEvent[] {
  const { attacker, target } = strike;
  if (ally) play.odds([attacker, target], () => oddsPastAlly(play, strike));
  if (ally && play.dice.sum('stray', 1, 6, attacker).total <= STRAYS_UP_TO)
    return resolveStrike(play, { ...strike, target: ally, advantage: false, aim: undefined }, { hit: true });
  return resolveStrike(play, strike, rollToHit(play, strike));
}

export const rangedAttack = rule({
  type: 'RangedAttack',
  label: msg('Shoot or throw'),
  data: RangedAttack,
  rolls: ['stray', ...ATTACK_ROLLS],
  player: (data) => !data.clearLine && ownAttacker(data),
  decide(play, data) {
    const strike = declareStrike(play, data, true);
    const { attacker } = strike;
    checkSomeoneRolls(strike);
    const ally = allyInTheWay(play, strike, data);
    const { spent } = timeStrike(play, strike);
    if (data.ammunition !== undefined) spent.push(shootProjectile(play, attacker, data.ammunition));
    return [...spent, ...shoot(play, strike, ally)];
  },
});
