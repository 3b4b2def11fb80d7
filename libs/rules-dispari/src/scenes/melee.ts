import { characterOn, Flag, FromSheet, type GameEvent, Int, Nested } from '#ruleset';
import { type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { useUp } from '../loot/charges.js';
import { playerOf } from '../refusals.js';
import { Attempt, playerAgainst } from '../rolls/attempt.js';
import { type Effort, prepare } from '../rolls/effort.js';
import { contest } from '../rolls/opposed.js';
import { checkCanSeize, seize } from './grapple.js';
import { turnOf } from './round.js';
import { type Arm, ATTACK_OUTCOMES, attackResolved, strike, warnOfDead, weaponOf } from './strike.js';

export const MELEE_ROLLS = ['attack', 'defence', 'graze', 'split'];

export class Swing {
  @Nested(Attempt) attacker!: Attempt;
  @FromSheet('items', { optional: true, of: 'attacker.character', having: 'weapon' }) weapon?: string;
  @Int({ min: 0, max: 200, optional: true }) powerDice?: number;
  @Flag() outdatedArmour?: boolean;
  @Flag({ description: 'Deals no damage, and starts a grapple.' }) grapple?: boolean;
}

class MeleeAttack extends Swing {
  @Nested(Attempt) defender!: Attempt;
}

function armOf(play: Play, attacker: string, weapon: string | undefined): Arm | undefined {
  return weapon === undefined ? undefined : weaponOf(play, play.character(attacker), weapon);
}

export function prepareSwing(play: Play, swing: Swing, target: string): Effort {
  const [who, other] = [play.character(swing.attacker.character), play.character(target)];
  warnOfDead(play, [other]);
  const deed = `melee:${target}`;
  const effort = prepare(play, swing.attacker, {
    characteristic: 'des',
    role: 'attack',
    armoured: false,
    habit: who.stance?.meleeProfession,
    weapon: armOf(play, who.id, swing.weapon),
    powerDice: swing.powerDice,
    deed,
  });
  play.limit(
    !turnOf(play.state, who.id).deeds.includes(deed),
    'same-target',
    [],
    msg('{who} has attacked {other} this round. Several attacks in a round need different targets.', {
      who: who.name,
      other: other.name,
    }),
  );
  if (swing.grapple) checkCanSeize(play, [who, other], swing.powerDice);
  return effort;
}

/** DES against DES, and what follows from it. */
export function exchange(play: Play, attack: Effort, defender: Attempt, swing: Omit<Swing, 'attacker'>): GameEvent[] {
  const [attacker, target] = [attack.who, play.character(defender.character)];
  const arm = armOf(play, attacker.id, swing.weapon);
  const habit = target.stance?.meleeProfession;
  const defence = prepare(play, defender, { characteristic: 'des', role: 'defence', armoured: false, habit });
  const { events, outcome, ...scores } = contest(play, attack, defence, ['attack', 'defence']);
  events.push(
    attackResolved({
      attacker: attacker.id,
      target: target.id,
      skill: attack.skill,
      outcome: ATTACK_OUTCOMES[outcome],
      ...scores,
    }),
  );
  if (swing.grapple) return outcome === 'failure' ? events : [...events, ...seize(play, attacker, target)];
  const { powerDice, outdatedArmour } = swing;
  const damage = strike(play, { attacker, target, weapon: arm?.weapon, outcome, powerDice, outdatedArmour });
  return [...events, ...damage, ...(arm ? useUp(attacker, arm) : [])];
}

export const meleeAttack = rule({
  type: 'MeleeAttack',
  label: msg('Melee attack'),
  data: MeleeAttack,
  rolls: MELEE_ROLLS,
  // Another player's character answers for itself: see `DeclareAttack`.
  player: ({ attacker, defender }, state) =>
    characterOn(state, defender.character)?.kind === 'pc'
      ? playerOf(state, attacker.character, defender.character)
      : playerAgainst(state, attacker, defender),
  decide: (play, data) => exchange(play, prepareSwing(play, data, data.defender.character), data.defender, data),
});
