import {
  CharacterId,
  clamp,
  Int,
  lowerCase,
  Nested,
  OneCharacter,
  OneOf,
  refuse,
  refuseSelfTarget,
  signed,
} from '#ruleset';
import { event, onCharacter, type Person, type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { needSetting, playerOf } from '../refusals.js';
import { Attempt } from '../rolls/attempt.js';
import { prepare } from '../rolls/effort.js';
import { runTest } from '../rolls/test.js';
import { type Attitude, ATTITUDES } from '../state.js';

const INDIFFERENT = ATTITUDES.indexOf('indifferent');

const EFFECTS = {
  hostile: msg('turns hostile'),
  suspicious: msg('grows suspicious'),
  unmoved: msg('is unmoved'),
  persuaded: msg('is persuaded'),
  eager: msg('is eager to help'),
};
type Effect = keyof typeof EFFECTS;

class RollReaction extends OneCharacter {
  @Int({ min: -100, max: 100, default: 0, description: 'From -2 to +2.' }) modifier?: number;
}

class Reaction extends OneCharacter {
  @OneOf(ATTITUDES) attitude!: Attitude;
}

class Persuade {
  @Nested(Attempt) speaker!: Attempt;
  @CharacterId() target!: string;
}

class Persuasion extends OneCharacter {
  @OneOf(Object.keys(EFFECTS)) effect!: Effect;
}

function npcCalled(play: Play, id: string): Person {
  const who = play.character(id);
  if (who.kind === 'npc') return who;
  refuse(
    'not-an-npc',
    [],
    msg('{who} is a player character, whose player decides what they think. Name an NPC.', { who: who.name }),
  );
}

export const reactionRolled = event({
  type: 'ReactionRolled',
  data: Reaction,
  evolve: onCharacter((person, { attitude }) => {
    person.attitude = attitude;
  }),
  words: ({ character, attitude }, { name, label }) =>
    msg('{character} is {attitude}.', { character: name(character), attitude: lowerCase(label(attitude)) }),
});

export const rollReaction = rule({
  type: 'RollReaction',
  label: msg('An NPC’s reaction'),
  data: RollReaction,
  rolls: ['reaction'],
  decide(play, { character, modifier = 0 }) {
    needSetting(play, 'reactions');
    const who = npcCalled(play, character);
    play.limit(Math.abs(modifier) <= 2, 'reaction-modifier', [], msg('A reaction’s modifier is from -2 to +2.'));
    const result = play.dice.odd('reaction', 4, who).total + modifier;
    play.explain([], msg('With {modifier}: {result}', { modifier: signed(modifier), result }));
    return [reactionRolled({ character, attitude: ATTITUDES[clamp(result, 0, ATTITUDES.length - 1)]! })];
  },
});

export const persuasionResolved = event({
  type: 'PersuasionResolved',
  data: Persuasion,
  // A clumsy word makes nobody friendlier: the hostile stay hostile.
  evolve: onCharacter((person, { effect }) => {
    if (effect === 'hostile' || (effect === 'suspicious' && person.attitude !== 'hostile')) person.attitude = effect;
  }),
  words: ({ character, effect }, { name }) =>
    msg('{character} {effect}.', { character: name(character), effect: EFFECTS[effect] }),
});

function effectOf(margin: number): Effect {
  if (margin < 0) return margin <= -3 ? 'hostile' : 'suspicious';
  if (margin > 0) return margin >= 3 ? 'eager' : 'persuaded';
  return 'unmoved';
}

export const persuade = rule({
  type: 'Persuade',
  label: msg('Persuade'),
  data: Persuade,
  rolls: ['test'],
  player: ({ speaker }, state) => playerOf(state, speaker.character),
  decide(play, { speaker, target }) {
    needSetting(play, 'persuasion');
    const npc = npcCalled(play, target);
    const effort = prepare(play, speaker, { characteristic: 'ego', tags: ['persuasion'] });
    refuseSelfTarget(effort.who, npc);
    const [ego, mood] = [npc.characteristics.ego, INDIFFERENT - ATTITUDES.indexOf(npc.attitude ?? 'indifferent')];
    const difficulty = Math.max(0, ego + mood);
    play.explain(
      [npc],
      msg('Difficulty {difficulty} = EGO {ego}, {mood} for attitude', { difficulty, ego, mood: signed(mood) }),
    );
    const { events, result } = runTest(play, [effort], { difficulty, purpose: 'persuasion', setBy: npc });
    return [...events, persuasionResolved({ character: target, effect: effectOf(result - difficulty) })];
  },
});
