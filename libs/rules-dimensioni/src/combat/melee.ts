import { FromSheet, type GameEvent, Int, Nested, OneCharacter, OneOf } from '#ruleset';
import { type Playing, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { Attack, ATTACK_ROLLS, declareBlow, exchange, sentBy } from './attack.js';
import { type Blow, landBlow } from './blow.js';
import { type DefenceKind, MELEE_DEFENCES } from './defence.js';
import { disarm, weaponToTake } from './disarm.js';

export const INTENTS = ['wound', 'stun', 'disarm'] as const;
export type Intent = (typeof INTENTS)[number];
export const MELEE_ROLLS = [...ATTACK_ROLLS, 'stun', 'disarm', 'grip'];

export class Defender extends OneCharacter {
  @OneOf(MELEE_DEFENCES, { optional: true }) defence?: DefenceKind;
  @FromSheet('items', { optional: true, having: 'weapon', description: 'The one that a disarming hit takes.' })
  weapon?: string;
  @Int({ min: 0, optional: true, description: 'Against a stunning blow.' }) helmet?: number;
}

class MeleeAttack extends Attack {
  @Nested(Defender) defender!: Defender;
  @OneOf(INTENTS, { default: 'wound' }) intent?: Intent;
}

/** A melee blow that the rules have allowed, against the defence that its target chose. */
export function strike(play: Playing, allowed: Blow, data: MeleeAttack): GameEvent[] {
  const { defender, intent } = data;
  const helmet = intent === 'stun' ? (defender.helmet ?? data.situation?.aim?.armour ?? 0) : undefined;
  const blow = { ...allowed, defence: defender.defence, helmet };
  const { attacker, target } = blow;
  const prize = intent === 'disarm' ? weaponToTake(play, target, defender.weapon) : undefined;

  const { events, hit, margin, defence } = exchange(play, blow);
  if (!hit) return defence === 'wrestling' ? [...events, ...disarm(play, target, attacker, data.weapon)] : events;
  return [...events, ...(prize ? disarm(play, attacker, target, prize, true) : landBlow(play, blow, margin))];
}

export const meleeAttack = rule({
  type: 'MeleeAttack',
  label: msg('Attack in melee'),
  data: MeleeAttack,
  rolls: MELEE_ROLLS,
  player: (data, state) => sentBy(data, data.defender, state),
  decide: (play, data) => strike(play, declareBlow(play, data, data.defender.character, false), data),
});
