import { cast, CharacterId, Flag, Int, isPresent, listed, Nothing, refuse, type Words } from '#ruleset';
import { isDead } from '../damage/conditions.js';
import { event, type Play, rule, say, type DispariState } from '../game.js';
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
  return (
    state.game.scene ??
    refuse(
      'no-scene',
      [],
      say('No scene is running. Start one first.', 'Non c’è una scena in corso. Prima iniziane una.'),
    )
  );
}

export function whoIsFirst(playersFirst: boolean): Words {
  return playersFirst
    ? say('The player characters act first.', 'Agiscono per primi i personaggi giocanti.')
    : say('The NPCs act first.', 'Agiscono per primi i PNG.');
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
    return say(`An action scene begins. ${first.en}`, `Comincia una scena d’azione. ${first.it}`);
  },
});

export const startScene = rule({
  type: 'StartScene',
  label: say('Start a scene', 'Inizia una scena'),
  data: StartScene,
  rolls: ['side'],
  decide(play, { combatants }) {
    if (play.state.game.scene) {
      refuse('scene-running', [], {
        en: 'A scene is running. End it before starting another.',
        it: 'C’è già una scena in corso. Chiudila prima di iniziarne un’altra.',
      });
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
    const [who, one] = [listed(combatants.map(name)), combatants.length === 1];
    return say(`${who.en} ${one ? 'joins' : 'join'} the scene.`, `${who.it} ${one ? 'entra' : 'entrano'} in scena.`);
  },
});

export const joinScene = rule({
  type: 'JoinScene',
  label: say('Bring into the scene', 'Fai entrare in scena'),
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
  words: ({ round }) => say(`Round ${round} begins.`, `Comincia il round ${round}.`),
});

export const nextRound = rule({
  type: 'NextRound',
  label: say('Next round', 'Round successivo'),
  data: Nothing,
  decide(play) {
    const { round } = sceneOf(play);
    const waiting = play.state.game.declarations.map(({ entry }) => entry).join(', ');
    play.limit(waiting === '', 'attack-unanswered', [], {
      en: `A declared attack still waits for its defence (entry ${waiting}). Answer it or void it first.`,
      it: `Un attacco dichiarato aspetta ancora la difesa (voce ${waiting}). Prima rispondi o annullalo.`,
    });
    return [roundStarted({ round: round + 1 })];
  },
});

export const sceneEnded = event({
  type: 'SceneEnded',
  data: Nothing,
  evolve(state) {
    state.game.scene = null;
    state.game.declarations = [];
    for (const person of Object.values(state.characters)) {
      delete person.grapple;
      for (const trauma of person.traumas) delete trauma.dormant;
    }
  },
  words: () => say('The scene ends.', 'La scena finisce.'),
});

export const endScene = rule({
  type: 'EndScene',
  label: say('End the scene', 'Chiudi la scena'),
  data: Nothing,
  decide(play) {
    sceneOf(play);
    return [sceneEnded({})];
  },
});
