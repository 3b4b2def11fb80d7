import {
  asDeclared,
  AttackAnswer,
  CharacterId,
  DeclaredAttack,
  Flag,
  type GameEvent,
  Int,
  Nested,
  OneOf,
  refuse,
  twoStepAttack,
  weaponInHand,
} from '#ruleset';
import { explainTerms } from '../checks/total.js';
import type { Dimensioni, Playing } from '../game.js';
import { msg } from '../locales/index.js';
import { Attack, attackTerms, declareBlow, sentBy } from './attack.js';
import type { Blow } from './blow.js';
import { weaponToTake } from './disarm.js';
import { Defender, type Intent, INTENTS, MELEE_ROLLS, strike } from './melee.js';
import { checkThrow, shoot } from './ranged.js';

class DeclareAttack extends Attack {
  @CharacterId() target!: string;
  @OneOf(INTENTS, { default: 'wound', description: 'In melee.' }) intent?: Intent;
  @Flag({ description: 'A shot or a throw. As the weapon is, when left out.' }) ranged?: boolean;
  @Flag({ description: 'Too fast to dodge.' }) fast?: boolean;
  @Int({ min: 0, optional: true, description: 'How far a grenade is thrown.' }) metres?: number;
}

class Declaration extends DeclaredAttack {
  @Nested(DeclareAttack) attack!: DeclareAttack;
}

class AnswerAttack extends AttackAnswer {
  @Nested(Defender) defender!: Defender;
}

function isShot(play: Playing, { attacker, weapon, ranged, fast }: DeclareAttack): boolean {
  const held = weaponInHand(play, play.character(attacker.character), weapon);
  return ranged ?? Boolean(held.ranged || held.grenade || fast);
}

function check(play: Playing, data: DeclareAttack): void {
  const { target, intent = 'wound', metres } = data;
  const ranged = isShot(play, data);
  const blow = declareBlow(play, data, target, ranged);
  if (ranged && intent !== 'wound') refuse('melee-only', [], msg('Only a blow in melee can stun or disarm.'));
  if (ranged) checkThrow(play, blow, metres);
  if (intent === 'disarm') weaponToTake(play, blow.target);
  explainTerms(play, blow.attacker, attackTerms(play, blow));
}

function resolve(play: Playing, { attack }: Declaration, { defender }: AnswerAttack): GameEvent[] {
  const ranged = isShot(asDeclared(play), attack);
  const blow: Blow = declareBlow(asDeclared(play), attack, attack.target, ranged);
  if (!ranged) return strike(play, blow, { ...attack, defender });
  // The defender of a secret attack cannot know that it is a shot, so this is no refusal.
  const isUseless = defender.defence === 'wrestling';
  if (isUseless) play.explain([], msg('Wrestling is of no use against a shot.'));
  return shoot(play, { ...blow, defence: isUseless ? undefined : defender.defence, fast: attack.fast }, attack.weapon);
}

export const { declareAttack, answerAttack, attackDeclared, attackAnswered, waitingAttacks } = twoStepAttack<
  Dimensioni,
  DeclareAttack,
  Declaration,
  AnswerAttack
>({
  declare: {
    data: DeclareAttack,
    player: (data, state) => sentBy(data, { character: data.target }, state),
    decide(play, attack) {
      check(play, attack);
      return { attack: { attacker: attack.attacker.character, target: attack.target, attack } };
    },
  },
  declared: { data: Declaration },
  answer: { data: AnswerAttack, rolls: MELEE_ROLLS, ask: ['defender.defence'], resolve },
});
