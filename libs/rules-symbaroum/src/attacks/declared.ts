import {
  asDeclared,
  AttackAnswer,
  CharacterId,
  characterOn,
  DeclaredAttack,
  Flag,
  FromSheet,
  type GameEvent,
  Nested,
  OneCharacter,
  OneOf,
  twoStepAttack,
} from '#ruleset';
import type { Playing, Symbaroum } from '../game.js';
import { shootProjectile } from '../gear/projectiles.js';
import { withRange } from '../gear/weapons.js';
import { SECOND_CHANCES, type SecondChance } from '../tests/d20.js';
import { movementStopped } from '../turns/free-attacks.js';
import { swing } from './melee.js';
import { allyInTheWay, shoot } from './ranged.js';
import { ATTACK_ROLLS } from './resolve.js';
import { declareStrike, ownAttacker, type Strike, Swing } from './strike.js';
import { timeStrike } from './timing.js';
import { checkSomeoneRolls } from './to-hit.js';

class DeclareAttack extends Swing {
  @CharacterId() target!: string;
  @Flag({ description: 'A shot or a throw. As the weapon is, when left out.' }) ranged?: boolean;
  @Flag({ description: 'For a heavy or long weapon.' }) oneHanded?: boolean;
  @FromSheet('items', { of: 'attacker.character', having: 'projectile', optional: true }) ammunition?: string;
  @Flag({ description: 'The GM’s word that nobody is in the way.' }) clearLine?: boolean;
}

class Declaration extends DeclaredAttack {
  @Nested(DeclareAttack) attack!: DeclareAttack;
  @Flag({ description: 'A free attack whose hit stops the target’s movement.' }) stops?: boolean;
}

class Defender extends OneCharacter {
  @OneOf(SECOND_CHANCES, { optional: true, description: 'On the defence, unless the declaration gave one.' })
  secondChance?: SecondChance;
}

class AnswerAttack extends AttackAnswer {
  @Nested(Defender) defender!: Defender;
}

function strikeOf(play: Playing, attack: DeclareAttack): Strike {
  const held = characterOn(play.state, attack.attacker.character)?.items.find(({ id }) => id === attack.weapon);
  const ranged = attack.ranged ?? Boolean(held && withRange(held).weapon?.ranged);
  return declareStrike(play, { ...attack, defender: { character: attack.target } }, ranged);
}

function resolve(play: Playing, { attack, stops }: Declaration, { defender }: AnswerAttack): GameEvent[] {
  const strike = strikeOf(asDeclared(play), attack);
  if (strike.attacker.kind === 'npc') strike.secondChance ??= defender.secondChance;
  if (strike.ranged) return shoot(play, strike, allyInTheWay(play, strike, attack));
  return swing(play, strike, { spent: [], onHit: stops ? movementStopped({ character: attack.target }) : undefined });
}

export const { declareAttack, answerAttack, attackDeclared, attackAnswered, waitingAttacks } = twoStepAttack<
  Symbaroum,
  DeclareAttack,
  Declaration,
  AnswerAttack
>({
  declare: {
    data: DeclareAttack,
    player: (data) => !data.clearLine && ownAttacker(data),
    decide(play, attack) {
      const strike = strikeOf(play, attack);
      const { attacker, target } = strike;
      checkSomeoneRolls(strike);
      const { spent, onHit } = timeStrike(play, strike);
      if (attack.ammunition !== undefined) spent.push(shootProjectile(play, attacker, attack.ammunition));
      return { costs: spent, attack: { attacker: attacker.id, target: target.id, attack, stops: onHit && true } };
    },
  },
  declared: { data: Declaration },
  answer: { data: AnswerAttack, rolls: ['stray', ...ATTACK_ROLLS], ask: [], resolve },
});
