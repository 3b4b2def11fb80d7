import { CharacterId, copy, EntrySeq, Nested, refuse, refuseSelfTarget } from '#ruleset';
import { event, rule, say } from '../game.js';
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
  words: ({ attacker, target, dice }, { name }) => ({
    en: `${name(attacker)} attacks ${name(target)} with ${dice} ${dice === 1 ? 'die' : 'dice'}, and awaits the defence.`,
    it: `${name(attacker)} attacca ${name(target)} con ${dice} ${dice === 1 ? 'dado' : 'dadi'}, e attende la difesa.`,
  }),
});

export const declareAttack = rule({
  type: 'DeclareAttack',
  label: say('Declare an attack', 'Dichiara un attacco'),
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
  words: ({ entry }) =>
    say(`This answers the attack of entry ${entry}.`, `È la risposta all’attacco della voce ${entry}.`),
  minor: true,
});

export const answerAttack = rule({
  type: 'AnswerAttack',
  label: say('Defend', 'Difenditi'),
  data: AnswerAttack,
  rolls: MELEE_ROLLS,
  player: ({ defender }, state) => playerOf(state, defender.character),
  decide(play, { defender, entry }) {
    const { id, name } = play.character(defender.character);
    const declared = play.state.game.declarations.find(
      (each) => each.target === id && each.entry === (entry ?? each.entry),
    );
    if (!declared) {
      refuse('no-such-attack', [], {
        en: `No declared attack${entry ? ` of entry ${entry}` : ''} waits for ${name} to defend.`,
        it: `Nessun attacco dichiarato${entry ? ` alla voce ${entry}` : ''} aspetta la difesa di ${name}.`,
      });
    }
    play.answers(declared.entry);
    const attack = { ...declared, who: play.character(declared.attacker), costs: [] };
    return [attackAnswered({ entry: declared.entry }), ...exchange(play, attack, defender, declared)];
  },
});
