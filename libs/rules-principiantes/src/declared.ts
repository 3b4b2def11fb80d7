import {
  asDeclared,
  AttackAnswer,
  CharacterId,
  DeclaredAttack,
  FromSheet,
  type GameEvent,
  Int,
  Nested,
  OneCharacter,
  OneOf,
  type Play,
  refuse,
  refuseSelfTarget,
  twoStepAttack,
} from '#ruleset';
import { type Shot, SHOTS } from './attack.js';
import { living } from './characters/pools.js';
import type { Principiantes } from './game.js';
import { msg } from './locales/index.js';
import { exchangeBlows, MELEE_ROLLS } from './melee/exchange.js';
import { type Strike, STRIKES } from './melee/strikes.js';
import { bulletDamage, Cover, exchangeFire, SHOT_ROLLS } from './shooting/shot.js';

class DeclareAttack {
  @Nested(OneCharacter) attacker!: OneCharacter;
  @CharacterId() target!: string;
  @OneOf(STRIKES, { optional: true }) strike?: Strike;
  @Int({ min: -1000, max: 1000, optional: true, description: 'The GM’s.' }) damageModifier?: number;
  @FromSheet('items', { of: 'attacker.character', having: 'weapon', optional: true, description: 'It is a shot.' })
  weapon?: string;
  @OneOf(SHOTS, { default: 'normal' }) shot?: Shot;
  @Nested(Cover, { optional: true, description: 'The target’s chance to evade.' }) cover?: Cover;
}

class Declaration extends DeclaredAttack {
  @Nested(DeclareAttack) attack!: DeclareAttack;
}

class AnswerFire {
  @FromSheet('items', { of: 'defender.character', having: 'weapon' }) weapon!: string;
  @OneOf(SHOTS, { default: 'normal' }) shot?: Shot;
  @Nested(Cover, { optional: true, description: 'The first shooter’s chance to evade.' }) cover?: Cover;
}

class AnswerAttack extends AttackAnswer {
  @Nested(OneCharacter) defender!: OneCharacter;
  @Nested(AnswerFire, { optional: true, description: 'Against a shot.' }) returnFire?: AnswerFire;
}

function check(play: Play<Principiantes>, attack: DeclareAttack): void {
  const { weapon, shot, cover, strike, damageModifier } = attack;
  const attacker = living(play, attack.attacker.character);
  refuseSelfTarget(attacker, living(play, attack.target));
  if (weapon === undefined ? shot === 'head' || cover : (strike ?? damageModifier)) {
    refuse(
      'blow-or-shot',
      [],
      msg('A strike and a damage modifier are for blows. A head shot and cover need a firearm.'),
    );
  }
  if (weapon !== undefined) bulletDamage(play, attacker, weapon, shot);
}

function resolve(play: Play<Principiantes>, declared: Declaration, { returnFire }: AnswerAttack): GameEvent[] {
  const { attacker, target, attack } = declared;
  const { weapon } = attack;
  if (weapon !== undefined) {
    if (returnFire) living(play, target);
    return exchangeFire(play, { ...attack, weapon, returnFire }, asDeclared(play));
  }
  // The defender of a secret attack cannot know that it is a blow, so this is no refusal.
  if (returnFire) play.explain([], msg('There is no returning fire against a blow.'));
  return exchangeBlows(play, play.character(attacker), play.character(target), attack);
}

export const { declareAttack, answerAttack, attackDeclared, attackAnswered, waitingAttacks } = twoStepAttack<
  Principiantes,
  DeclareAttack,
  Declaration,
  AnswerAttack
>({
  declare: {
    data: DeclareAttack,
    player: ({ attacker, damageModifier, cover }) => !damageModifier && !cover && [attacker.character],
    decide(play, attack) {
      check(play, attack);
      return { attack: { attacker: attack.attacker.character, target: attack.target, attack } };
    },
  },
  declared: { data: Declaration },
  answer: {
    data: AnswerAttack,
    rolls: [...new Set([...MELEE_ROLLS, ...SHOT_ROLLS])],
    player: ({ defender, returnFire }) => !returnFire?.cover && [defender.character],
    ask: ['returnFire'],
    resolve,
  },
});
