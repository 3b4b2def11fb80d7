import { parseNotation } from '#dice';
import {
  AttackResult,
  Flag,
  FromSheet,
  type GameEvent,
  Int,
  Nested,
  OneCharacter,
  OneOf,
  refuseSelfTarget,
  signed,
  type Term,
  weaponInHand,
} from '#ruleset';
import { living, parryOf, attributeDie } from '../characters/figures.js';
import type { Weapon } from '../characters/shapes.js';
import { event, type Hero, rule, type SavagePlay } from '../game.js';
import { type Blow, suffer } from '../harm/wounds.js';
import { msg } from '../locales/index.js';
import { act, Acting, type Action } from '../traits/action.js';
import { explainSum, type Rolled, TraitRoll } from '../traits/roll.js';
import { raisesWords } from '../traits/test.js';

class Attacked extends AttackResult {
  @Int({ min: 0, max: Number.MAX_SAFE_INTEGER, optional: true }) damage?: number;
  @Flag() raise?: boolean;
  @Flag() criticalFailure?: boolean;
}

export const attackResolved = event({
  type: 'AttackResolved',
  data: Attacked,
  words({ attacker, target, outcome, damage, raise, criticalFailure }, { name }) {
    const [a, b, more] = [name(attacker), name(target), raisesWords(Number(raise ?? false))];
    if (outcome === 'hit')
      return msg('{attacker} hits {target}{more}, for {damage} damage.', { attacker: a, target: b, more, damage });
    return criticalFailure
      ? msg('{attacker} misses {target}, with a critical failure.', { attacker: a, target: b })
      : msg('{attacker} misses {target}.', { attacker: a, target: b });
  },
});

const COVER = { light: -1, medium: -2, heavy: -4 };
const CALLED = { limb: -2, head: -4, merciful: -2 };

export class Attack extends Acting {
  @Nested(OneCharacter) attacker!: OneCharacter;
  @OneOf(Object.keys(COVER), { optional: true }) cover?: keyof typeof COVER;
}

export type CalledShot = keyof typeof CALLED;

export function aimTerms({ label }: SavagePlay, { cover, calledShot }: Attack & { calledShot?: CalledShot }): Term[] {
  return [
    [label('cover'), cover ? COVER[cover] : 0],
    [label('calledShot'), calledShot ? CALLED[calledShot] : 0],
  ];
}

export interface Strike extends Pick<Blow, 'nonlethal' | 'suffix'> {
  skill: string;
  difficulty?: number;
  weapon: Weapon;
  addsStrength?: boolean;
  calledShot?: CalledShot;
}

/** A melee weapon's die is never larger than Strength's. Version 1 rolled it whole. */
function heldToStrength(play: SavagePlay, hero: Hero, damage: string): string {
  const strength = attributeDie(hero, 'strength');
  const { dice = [], modifier = 0 } = parseNotation(damage) ?? {};
  if (play.version < 2 || dice.every(({ kind, sides }) => kind === 'odd' || sides <= strength)) return damage;
  const terms = dice.map(
    ({ sign, count, kind, sides }) => `${signed(sign * count)}d${kind === 'odd' ? 'd' : Math.min(sides, strength)}`,
  );
  const held = [...terms, modifier ? signed(modifier) : ''].join('').replace(/^\+/, '');
  play.explain([hero], msg('Strength d{strength} holds the weapon’s {damage} to {held}', { strength, damage, held }));
  return held;
}

/** What an attack roll does to one target. */
export function land(
  play: SavagePlay,
  { hero, onDamage }: Action,
  target: Hero,
  rolled: Rolled,
  strike: Strike,
): GameEvent[] {
  const { skill, difficulty, weapon, calledShot, nonlethal, suffix = '' } = strike;
  const { dice, label } = play;
  const attack = { attacker: hero.id, target: target.id, skill, difficulty, result: rolled.result };
  if (rolled.outcome !== 'success')
    return [attackResolved({ ...attack, outcome: 'miss', criticalFailure: rolled.outcome === 'criticalFailure' })];
  const raise = rolled.raises > 0;
  const terms: Term[] = [];
  if (strike.addsStrength)
    terms.push([label('strength'), dice.exploding('strength', 1, attributeDie(hero, 'strength'), hero).total]);
  if (weapon.damage) {
    const notation = strike.addsStrength ? heldToStrength(play, hero, weapon.damage) : weapon.damage;
    terms.push([label('weapon'), dice.notation(`damage${suffix}`, notation, hero, { exploding: true }).total]);
  }
  terms.push([label('raise'), dice.exploding(`raise${suffix}`, Number(raise), 6, hero).total]);
  terms.push([label('head'), calledShot === 'head' ? 4 : 0], ...onDamage);
  const damage = Math.max(0, explainSum(play, [hero], label('damage'), terms));
  const blow = { damage, attacker: hero, nonlethal, soft: weapon.soft, merciful: calledShot === 'merciful', suffix };
  return [attackResolved({ ...attack, outcome: 'hit', raise, damage }), ...suffer(play, target, blow)];
}

class Melee extends Attack {
  @Nested(OneCharacter) defender!: OneCharacter;
  @FromSheet('items', { of: 'attacker.character', having: 'weapon', optional: true }) weapon?: string;
  @Flag() nonlethal?: boolean;
  @OneOf(['limb', 'head'], { optional: true }) calledShot?: CalledShot;
  @Int({ min: 0, max: 100, optional: true, description: 'How many others attack the same foe.' }) gangingUp?: number;
}

export const meleeAttack = rule({
  type: 'MeleeAttack',
  label: msg('Melee attack'),
  data: Melee,
  rolls: ['attack', 'wild', 'strength', 'damage', 'raise', 'hours'],
  player: ({ attacker }) => [attacker.character],
  decide(play, data) {
    const { nonlethal, calledShot, gangingUp = 0 } = data;
    const target = living(play, data.defender.character);
    const action = act(play, data.attacker.character, data, [target]);
    refuseSelfTarget(action.hero, target);
    const weapon = data.weapon ? weaponInHand(play, action.hero, data.weapon) : {};
    const parry = parryOf(target, play.version);
    play.explain([target], msg('{target}: Parry {parry}', { target: target.name, parry }));
    const rolled = new TraitRoll(play, action.hero, 'attack', 'fighting', [
      ...action.onTrait,
      ...aimTerms(play, data),
      [play.label('gangingUp'), Math.min(4, gangingUp)],
      [play.label('flat'), nonlethal && weapon.blade ? -1 : 0],
    ]).roll(parry, [target]);
    const difficulty = target.kind === 'pc' ? parry : undefined;
    const strike = { skill: 'fighting', difficulty, weapon, addsStrength: true, calledShot, nonlethal };
    return [...action.events, ...land(play, action, target, rolled, strike)];
  },
});
