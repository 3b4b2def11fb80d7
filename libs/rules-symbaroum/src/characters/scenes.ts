import { cast, CharacterId, excerpt, Flag, isPresent, Name } from '#ruleset';
import { event, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { calm } from '../story.js';
import { fightEnded } from '../turns/fight.js';
import { experienceAwarded } from './advancement.js';
import { isAbomination, isDead } from './conditions.js';

class Opening {
  @Name({ optional: true }) title?: string;
  @Flag({ description: 'It holds no challenge and gives no experience.' }) interlude?: boolean;
}

export const sceneStarted = event({
  type: 'SceneStarted',
  data: Opening,
  evolve({ game }, { interlude = false }) {
    game.interlude = interlude;
  },
  words({ title, interlude }) {
    const end = title ? `: ${excerpt(title)}` : '.';
    return interlude ? msg('An interlude begins{end}', { end }) : msg('A scene begins{end}', { end });
  },
});

export const startScene = rule({
  type: 'StartScene',
  label: msg('Start a scene'),
  data: Opening,
  decide: (_play, data) => [sceneStarted(data)],
});

class Closing {
  @Flag({ unlessSaid: 'rules', description: 'As it was started, when left out.' }) interlude?: boolean;
}

export const sceneEnded = event({
  type: 'SceneEnded',
  data: Closing,
  evolve(state) {
    state.game = calm();
    // There is no way back from being an abomination, so its corruption stays.
    for (const hero of cast(state).filter((each) => !isAbomination(each))) {
      hero.corruption.temporary = 0;
      hero.blighted = false;
    }
  },
  words: ({ interlude }) =>
    interlude
      ? msg('The interlude ends, and temporary corruption with it.')
      : msg('The scene ends, and temporary corruption with it.'),
});

class EndScene extends Closing {
  @CharacterId({ list: { unique: true }, optional: true, description: 'Who gains experience; all who are present.' })
  characters?: string[];
}

export const endScene = rule({
  type: 'EndScene',
  label: msg('End the scene'),
  data: EndScene,
  decide(play, { interlude = play.state.game.interlude, characters: named }) {
    const heroes =
      named?.map((id) => play.character(id)) ?? cast(play.state).filter(({ id }) => isPresent(play.state, id));
    const characters = heroes
      .filter((hero) => hero.kind === 'pc' && !isDead(hero) && !isAbomination(hero))
      .map(({ id }) => id);
    const award = interlude || characters.length === 0 ? [] : [experienceAwarded({ characters, amount: 1 })];
    // A scene's end has always cleared the fight; version 1 did not say so.
    const endsFight = play.version >= 2 && play.state.game.fight !== undefined;
    if (endsFight) play.warn([], msg('This also ends the fight.'));
    return [...(endsFight ? [fightEnded({})] : []), sceneEnded({ interlude }), ...award];
  },
});
