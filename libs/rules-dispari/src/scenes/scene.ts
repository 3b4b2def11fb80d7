import {
  cast,
  CharacterId,
  checkAttacksAnswered,
  everyoneWho,
  Flag,
  Int,
  isPresent,
  listed,
  Nothing,
  refuse,
  type Words,
} from '#ruleset';
import { isDead } from '../damage/conditions.js';
import { type DispariState, event, type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import type { Scene } from '../state.js';
import { join } from './round.js';

class StartScene {
  @CharacterId({ list: { unique: true }, optional: true, description: 'Whoever attacks or is attacked joins later.' })
  combatants?: string[];
}

class StartedScene extends StartScene {
  @Flag({ optional: false }) playersFirst!: boolean;
}

class Joining {
  @CharacterId({ list: { min: 1, unique: true } }) combatants!: string[];
}

class Round {
  @Int({ min: 1 }) round!: number;
}

export function sceneOf({ state }: Play): Scene {
  return state.game.scene ?? refuse('no-scene', [], msg('No scene is running. Start one first.'));
}

export function whoIsFirst(playersFirst: boolean): Words {
  return playersFirst ? msg('The player characters act first.') : msg('The NPCs act first.');
}

export const sceneStarted = event({
  type: 'SceneStarted',
  data: StartedScene,
  evolve(state, { playersFirst, combatants }) {
    // The party is not named in the event, or starting a scene would stand between a test and its reroll.
    const party = cast(state).filter((each) => each.kind === 'pc' && isPresent(state, each.id) && !isDead(each));
    const ids = combatants?.length ? combatants : party.map(({ id }) => id);
    state.game.scene = { round: 1, playersFirst, combatants: ids.map((character) => ({ character })), turns: {} };
    state.game.declarations = [];
  },
  words({ playersFirst }) {
    const first = whoIsFirst(playersFirst);
    return msg('An action scene begins. {first}', { first });
  },
});

export const startScene = rule({
  type: 'StartScene',
  label: msg('Start a scene'),
  data: StartScene,
  rolls: ['side'],
  decide(play, { combatants }) {
    if (play.state.game.scene) {
      refuse('scene-running', [], msg('A scene is running. End it before starting another.'));
    }
    combatants?.forEach((id) => play.character(id));
    return [sceneStarted({ combatants, playersFirst: play.dice.odd('side', 1, undefined).total === 1 })];
  },
});

export const sceneJoined = event({
  type: 'SceneJoined',
  data: Joining,
  evolve: (state, { combatants }) => combatants.forEach((id) => join(state, id)),
  words({ combatants }, { name }) {
    return msg('{who} {count, plural, one {joins} other {join}} the scene.', {
      who: listed(combatants.map(name)),
      count: combatants.length,
    });
  },
});

export const joinScene = rule({
  type: 'JoinScene',
  label: msg('Bring into the scene'),
  data: Joining,
  decide(play, data) {
    sceneOf(play);
    data.combatants.forEach((id) => play.character(id));
    return [sceneJoined(data)];
  },
});

export const roundStarted = event({
  type: 'RoundStarted',
  data: Round,
  evolve({ game, characters }: DispariState) {
    if (!game.scene) return;
    game.scene.round += 1;
    game.scene.turns = {};
    game.declarations = [];
    for (const { character } of game.scene.combatants) {
      const grapple = characters[character]?.grapple;
      if (grapple) grapple.fresh = false;
    }
  },
  words: ({ round }) => msg('Round {round} begins.', { round }),
});

export const nextRound = rule({
  type: 'NextRound',
  label: msg('Next round'),
  data: Nothing,
  decide(play) {
    const { round } = sceneOf(play);
    checkAttacksAnswered(play);
    return [roundStarted({ round: round + 1 })];
  },
});

export const sceneEnded = event({
  type: 'SceneEnded',
  data: Nothing,
  evolve(state) {
    state.game.scene = null;
    state.game.declarations = [];
    for (const person of everyoneWho(state, (each) => 'grapple' in each || each.traumas.length > 0)) {
      delete person.grapple;
      for (const trauma of person.traumas) delete trauma.dormant;
    }
  },
  words: () => msg('The scene ends.'),
});

export const endScene = rule({
  type: 'EndScene',
  label: msg('End the scene'),
  data: Nothing,
  decide(play) {
    sceneOf(play);
    return [sceneEnded({})];
  },
});
