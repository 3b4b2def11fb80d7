import { CharacterId, characterOn, Int, KINDS, Nested, OneCharacter, refuse } from '#ruleset';
import { incapacityOf } from '../damage/conditions.js';
import { event, type Person, type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { ranking } from '../rolls/ranking.js';
import { sceneOf } from './scene.js';

class RollInitiative {
  @CharacterId({ list: { unique: true }, optional: true, description: 'All in the scene who can act, when left out.' })
  characters?: string[];
}

class Place extends OneCharacter {
  @Int({ min: 0 }) result!: number;
}

class Order {
  @Nested(Place, { list: { max: 10_000 } }) order!: Place[];
}

export const initiativeRolled = event({
  type: 'InitiativeRolled',
  data: Order,
  evolve({ game: { scene } }, { order }) {
    if (!scene) return;
    const others = scene.combatants.filter((each) => !order.some(({ character }) => character === each.character));
    const rolled = order.map(({ character, result }) => ({ character, initiative: result }));
    scene.combatants = [...others, ...rolled].sort((a, b) => (b.initiative ?? -1) - (a.initiative ?? -1));
  },
  words({ order }, { name }) {
    const list = order.map(({ character, result }) => `${name(character)} (${result})`).join(', ');
    return msg('Initiative: {list}.', { list });
  },
});

function ableIn(play: Play): Person[] {
  const everyone = sceneOf(play).combatants.flatMap(({ character }) => characterOn(play.state, character) ?? []);
  return everyone.filter((who) => !who.retired && !incapacityOf(who));
}

export const rollInitiative = rule({
  type: 'RollInitiative',
  label: msg('Roll initiative'),
  data: RollInitiative,
  rolls: ['initiative'],
  decide(play, { characters }) {
    const { playersFirst } = sceneOf(play);
    const people = characters?.length ? characters.map((id) => play.character(id)) : ableIn(play);
    if (people.length === 0) {
      refuse('nobody-to-roll', [], msg('Nobody in the scene can act. Name who rolls.'));
    }
    const race = { roll: 'initiative', diceOf: (who: Person): number => who.characteristics.des };
    const sides = (playersFirst ? KINDS : KINDS.toReversed()).map((side) => people.filter(({ kind }) => kind === side));
    return [initiativeRolled({ order: sides.flatMap((side) => ranking(play, side, race)) })];
  },
});
