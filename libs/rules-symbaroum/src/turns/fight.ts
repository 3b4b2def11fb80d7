import {
  CharacterId,
  characterOn,
  checkAttacksAnswered,
  dropAttacks,
  endFightRule,
  fightEndedEvent,
  Int,
  listed,
  Nothing,
  OneCharacter,
  ownCharacter,
  refuse,
  startFightRule,
  underWay,
} from '#ruleset';
import { living } from '../characters/conditions.js';
import { event, type Hero, type Playing, rule, type Symbaroum, type SymbaroumState } from '../game.js';
import { msg } from '../locales/index.js';
import { fighterOf, FRESH_TURN } from './fighters.js';

/** The highest Quick acts first, and then the highest Vigilant. */
function bySheet({ attributes: a }: Hero, { attributes: b }: Hero): number {
  return b.quick - a.quick || b.vigilant - a.vigilant;
}

function inOrder(play: Playing, heroes: Hero[]): string[] {
  const rolled = heroes.map((hero) => {
    const isTied = heroes.some((other) => other !== hero && bySheet(hero, other) === 0);
    return { hero, die: isTied ? play.dice.sum(`initiative:${hero.id}`, 1, 20, hero).total : 0 };
  });
  return rolled.sort((a, b) => bySheet(a.hero, b.hero) || b.die - a.die).map(({ hero }) => hero.id);
}

class Lineup {
  @CharacterId({ list: { min: 1, unique: true } }) combatants!: string[];
}

export const fightStarted = event({
  type: 'FightStarted',
  data: Lineup,
  evolve({ game }, { combatants }) {
    const order = combatants.map((character) => ({ character, ...FRESH_TURN }));
    game.fight = { turn: 1, order, contacts: [], freeAttacks: [] };
  },
  words({ combatants }, { name }) {
    const names = listed(combatants.map(name));
    return msg('A fight begins, in order: {names}.', { names });
  },
});

export const startFight = startFightRule<Symbaroum, Lineup>({
  data: Lineup,
  decide(play, { combatants }) {
    const heroes = combatants.map((id) => living(play, id));
    play.limit(
      !play.state.game.fight,
      'fight-goes-on',
      [],
      msg('A fight is going on already. End it, or let the newcomers join it.'),
    );
    return [fightStarted({ combatants: inOrder(play, heroes) })];
  },
});

class Place extends OneCharacter {
  @CharacterId({ optional: true, description: 'Who acts just before.' }) after?: string;
}

function place(state: SymbaroumState, { character, after }: Place, delayed: boolean): void {
  const { fight } = state.game;
  if (!fight) return;
  const fighter = { character, ...FRESH_TURN, ...fighterOf(state, character), delayed };
  fight.order = fight.order.filter((each) => each.character !== character);
  fight.order.splice(fight.order.findIndex((each) => each.character === after) + 1, 0, fighter);
}

export const fightJoined = event({
  type: 'FightJoined',
  data: Place,
  evolve: (state, data) => place(state, data, false),
  words: ({ character }, { name }) => msg('{character} joins the fight.', { character: name(character) }),
});

export const joinFight = rule({
  type: 'JoinFight',
  label: msg('Join the fight'),
  data: OneCharacter,
  decide(play, { character }) {
    const [hero, { order }] = [living(play, character), underWay(play.state.game.fight)];
    if (fighterOf(play.state, character)) {
      refuse('already-fighting', [], msg('{hero} is in the fight already.', { hero: hero.name }));
    }
    const ahead = order.findLast(
      (each) => !each.delayed && bySheet(characterOn(play.state, each.character) ?? hero, hero) <= 0,
    );
    return [fightJoined({ character, after: ahead?.character })];
  },
});

class Delay extends OneCharacter {
  @CharacterId() after!: string;
}

export const turnDelayed = event({
  type: 'TurnDelayed',
  data: Delay,
  evolve: (state, data) => place(state, data, true),
  words: ({ character, after }, { name }) =>
    msg('{character} delays, and from now on acts after {after}.', { character: name(character), after: name(after) }),
});

export const delay = rule({
  type: 'Delay',
  label: msg('Delay'),
  data: Delay,
  player: ownCharacter,
  decide(play, data) {
    const [hero, other] = [play.character(data.character), play.character(data.after)];
    const { order } = underWay(play.state.game.fight);
    const placeOf = ({ id }: Hero): number => order.findIndex(({ character }) => character === id);
    if (placeOf(hero) < 0 || placeOf(other) <= placeOf(hero)) {
      refuse(
        'not-later',
        [],
        msg('{hero} must be in the fight, and can only delay until after someone who acts later.', { hero: hero.name }),
      );
    }
    play.limit(
      !fighterOf(play.state, hero.id)?.delayed,
      'order-is-fixed',
      [],
      msg('{hero} has delayed once, and the order is then fixed.', { hero: hero.name }),
    );
    return [turnDelayed(data)];
  },
});

class Turn {
  @Int({ min: 1 }) turn!: number;
}

export const turnStarted = event({
  type: 'TurnStarted',
  data: Turn,
  evolve(state) {
    const { game } = state;
    const { fight } = game;
    if (!fight) return;
    dropAttacks(state);
    for (const fighter of fight.order) {
      Object.assign(fighter, FRESH_TURN);
      if (fighter.waitingSince !== fight.turn) delete fighter.waitingSince;
    }
    fight.turn += 1;
    fight.freeAttacks = [];
    game.pains = [];
  },
  words: ({ turn }) => msg('Turn {turn} begins.', { turn }),
});

export const nextTurn = rule({
  type: 'NextTurn',
  label: msg('Next turn'),
  data: Nothing,
  decide(play) {
    const { turn } = underWay(play.state.game.fight);
    checkAttacksAnswered(play);
    return [turnStarted({ turn: turn + 1 })];
  },
});

export const fightEnded = fightEndedEvent<Symbaroum>((state) => {
  delete state.game.fight;
  state.game.pains = [];
  dropAttacks(state);
});

export const endFight = endFightRule<Symbaroum>(({ game }) => game.fight, fightEnded);
