import { AttackResult, type GameEvent, Int, refuse, type Words } from '#ruleset';
import { armourOf } from '../characters/armour.js';
import type { Gear, Weapon } from '../characters/gear.js';
import { isDead } from '../damage/conditions.js';
import { land } from '../damage/harm.js';
import { event, type Person, type Play } from '../game.js';
import { msg } from '../locales/index.js';
import { called } from '../names.js';
import type { Outcome } from '../rolls/resolved.js';
import { strengthWith } from './ranges.js';
import { join } from './round.js';

export const ATTACK_OUTCOMES = { success: 'hit', tie: 'graze', failure: 'miss' } as const;

const BARE_HANDS: Weapon = { offence: 1, damage: 'stun' };
const PER_POWER_DIE = 2;

const VERBS: Record<string, Words> = {
  hit: msg('hits'),
  graze: msg('grazes'),
  miss: msg('misses'),
};

class AttackResolved extends AttackResult {
  @Int({ min: 0, optional: true, description: 'The defender’s result, in melee.' }) opposition?: number;
}

export const attackResolved = event({
  type: 'AttackResolved',
  data: AttackResolved,
  evolve: (state, { attacker, target }) => [attacker, target].forEach((id) => join(state, id)),
  words({ attacker, target, outcome, result, difficulty, opposition }, { name }) {
    const [verb, bar] = [VERBS[outcome]!, difficulty ?? opposition];
    return msg('{attacker} {verb} {target} ({result} against {bar}).', {
      attacker: name(attacker),
      verb,
      target: name(target),
      result,
      bar,
    });
  },
});

export type Arm = Gear & { weapon: Weapon };

export function weaponOf(play: Play, who: Person, id: string): Arm {
  const item = play.item(who, id);
  if (!item.weapon) {
    refuse(
      'not-a-weapon',
      [who],
      msg('{item} is not a weapon. Name an item that has an offence.', { item: called(item.name) }),
    );
  }
  play.limit(
    !item.dropped,
    'disarmed',
    [who],
    msg('{who} lost {item} in a grapple. Equip it again first.', { who: who.name, item: called(item.name) }),
  );
  return item as Arm;
}

/** The book does not forbid a blow at the dead, so this is no refusal. */
export function warnOfDead(play: Play, targets: readonly Person[]): void {
  for (const target of targets.filter(isDead))
    play.warn([target], msg('{target} is already dead.', { target: target.name }));
}

export interface Strike {
  attacker: Person;
  target: Person;
  weapon?: Weapon;
  outcome: Outcome;
  powerDice?: number;
  outdatedArmour?: boolean;
  suffix?: string;
}

/** Offence times COR, or times DES when no muscle drives the weapon. Armour stops twice its value. */
export function strike(play: Play, blow: Strike): GameEvent[] {
  const { attacker, target, weapon = BARE_HANDS, outcome, powerDice = 0, outdatedArmour, suffix } = blow;
  if (outcome === 'failure') return [];
  const byMuscle = weapon.muscle ?? weapon.range !== 'crossbow';
  const force = byMuscle ? strengthWith(weapon, attacker) : attacker.characteristics.des;
  const power = PER_POWER_DIE * powerDice;
  const amount = weapon.offence * force + power;
  const product = `${weapon.offence} × ${byMuscle ? 'COR' : 'DES'} ${force}`;
  play.explain(
    [attacker],
    power
      ? msg('Damage {amount} = offence {product} + power blow {power}', { amount, product, power })
      : msg('Damage {amount} = offence {product}', { amount, product }),
  );
  return land(play, target, {
    attacker: attacker.id,
    kind: weapon.damage ?? 'wounds',
    source: weapon.source,
    amount,
    graze: outcome === 'tie',
    stopped: armourOf(target) * (outdatedArmour ? 1 : 2),
    suffix,
  });
}
