import { AttackAnswer, CharacterId, copy, Nested, refuseSelfTarget, twoStepAttack } from '#ruleset';
import type { Dispari } from '../game.js';
import { msg } from '../locales/index.js';
import { playerOf } from '../refusals.js';
import { Attempt } from '../rolls/attempt.js';
import { Declaration } from '../state.js';
import { exchange, MELEE_ROLLS, prepareSwing, Swing } from './melee.js';
import { join } from './round.js';
import { sceneOf } from './scene.js';

class DeclareAttack extends Swing {
  @CharacterId() target!: string;
}

class AnswerAttack extends AttackAnswer {
  @Nested(Attempt) defender!: Attempt;
}

export const { declareAttack, answerAttack, attackDeclared, attackAnswered, waitingAttacks } = twoStepAttack<
  Dispari,
  DeclareAttack,
  Declaration,
  AnswerAttack
>({
  declare: {
    data: DeclareAttack,
    player: ({ attacker }, state) => playerOf(state, attacker.character),
    decide(play, data) {
      sceneOf(play);
      refuseSelfTarget(play.character(data.attacker.character), play.character(data.target));
      const { who, costs, ...dice } = prepareSwing(play, data, data.target);
      return { costs, attack: { ...data, ...dice, attacker: who.id } };
    },
  },
  declared: {
    data: Declaration,
    evolve(state, declaration) {
      if (state.game.scene) state.game.declarations.push(copy(declaration));
      for (const id of [declaration.attacker, declaration.target]) join(state, id);
    },
    words: ({ attacker, target, dice }, { name }) =>
      msg('{attacker} attacks {target} with {dice, plural, one {# die} other {# dice}}, and awaits the defence.', {
        attacker: name(attacker),
        target: name(target),
        dice,
      }),
  },
  answer: {
    data: AnswerAttack,
    rolls: MELEE_ROLLS,
    player: ({ defender }, state) => playerOf(state, defender.character),
    ask: ['defender.profession', 'defender.actionDice', 'defender.spendLuck'],
    resolve: (play, declared, { defender }) =>
      exchange(play, { ...declared, who: play.character(declared.attacker), costs: [] }, defender, declared),
  },
});
