import { CharacterId, copy, EntrySeq, Nested, refuse, refuseSelfTarget } from '#ruleset';
import { event, rule } from '../game.js';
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

class AnswerAttack {
  @Nested(Attempt) defender!: Attempt;
  @EntrySeq({ optional: true, description: 'The declaration; the oldest against this defender, when left out.' })
  entry?: number;
}

class Answer {
  @EntrySeq() entry!: number;
}

export const attackDeclared = event({
  type: 'AttackDeclared',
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
});

export const declareAttack = rule({
  type: 'DeclareAttack',
  label: msg('Declare an attack'),
  data: DeclareAttack,
  player: ({ attacker }, state) => playerOf(state, attacker.character),
  decide(play, data) {
    sceneOf(play);
    refuseSelfTarget(play.character(data.attacker.character), play.character(data.target));
    const { who, costs, ...dice } = prepareSwing(play, data, data.target);
    return [...costs, attackDeclared({ ...data, ...dice, attacker: who.id, entry: play.seq })];
  },
});

export const attackAnswered = event({
  type: 'AttackAnswered',
  data: Answer,
  evolve({ game }, { entry }) {
    game.declarations = game.declarations.filter((each) => each.entry !== entry);
  },
  words: ({ entry }) => msg('This answers the attack of entry {entry}.', { entry }),
  minor: true,
});

export const answerAttack = rule({
  type: 'AnswerAttack',
  label: msg('Defend'),
  data: AnswerAttack,
  rolls: MELEE_ROLLS,
  player: ({ defender }, state) => playerOf(state, defender.character),
  decide(play, { defender, entry }) {
    const { id, name } = play.character(defender.character);
    const declared = play.state.game.declarations.find(
      (each) => each.target === id && each.entry === (entry ?? each.entry),
    );
    if (!declared) {
      refuse(
        'no-such-attack',
        [],
        entry
          ? msg('No declared attack of entry {entry} waits for {name} to defend.', { entry, name })
          : msg('No declared attack waits for {name} to defend.', { name }),
      );
    }
    play.answers(declared.entry);
    const attack = { ...declared, who: play.character(declared.attacker), costs: [] };
    return [attackAnswered({ entry: declared.entry }), ...exchange(play, attack, defender, declared)];
  },
});
