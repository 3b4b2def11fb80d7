import {
  CharacterId,
  characterOn,
  copy,
  endFightRule,
  fightEndedEvent,
  type GameState,
  Int,
  listed,
  Nested,
  Nothing,
  OneCharacter,
  refuse,
  type Scene,
  startFightRule,
  underWay,
} from '#ruleset';
import { Figures } from './characters/figures.js';
import { diceOf } from './definition/formulas.js';
import { type Custom, event, type Playing, rule } from './game.js';
import { msg } from './locales/index.js';

class Fighters {
  @CharacterId({ list: { min: 1, unique: true } }) characters!: string[];
}

class Turn extends OneCharacter {
  @Int({ min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER, optional: true }) initiative?: number;
}

class Turns {
  @Nested(Turn, { list: { min: 1 } }) order!: Turn[];
}

class Round {
  @Int({ min: 2, max: Number.MAX_SAFE_INTEGER }) round!: number;
}

/** The highest first. Equals keep the order in which they were listed. */
const inOrder = (turns: readonly Turn[]): Turn[] => turns.toSorted((a, b) => (b.initiative ?? 0) - (a.initiative ?? 0));

export const fightStarted = event({
  type: 'FightStarted',
  data: Turns,
  evolve(state, { order }) {
    state.game.fight = { round: 1, order: copy(order) };
  },
  words: ({ order }, { name }) =>
    msg('A fight begins, in this order: {names}.', { names: listed(order.map(({ character }) => name(character))) }),
});

export const fightJoined = event({
  type: 'FightJoined',
  data: Turns,
  evolve({ game: { fight } }, { order }) {
    if (!fight) return;
    const others = fight.order.filter((turn) => !order.some(({ character }) => character === turn.character));
    fight.order = inOrder(copy([...others, ...order]));
  },
  words: ({ order }, { name }) =>
    msg('The fight draws in {names}.', { names: listed(order.map(({ character }) => name(character))) }),
});

export const roundStarted = event({
  type: 'RoundStarted',
  data: Round,
  evolve({ game: { fight } }) {
    if (fight) fight.round++;
  },
  words: ({ round }) => msg('Round {round} begins.', { round }),
});

export const fightEnded = fightEndedEvent<Custom>((state) => {
  delete state.game.fight;
});

function rollInitiative(play: Playing, characters: readonly string[]): Turn[] {
  const { game } = play.settings;
  const turns = characters
    .map((id) => play.character(id))
    .map((person): Turn => {
      if (game.initiative === undefined) return { character: person.id };
      const { named } = new Figures(game, person);
      const { total } = play.dice.expression(`initiative:${person.id}`, diceOf(game.initiative), person, named);
      return { character: person.id, initiative: total };
    });
  return inOrder(turns);
}

export const startFight = startFightRule<Custom, Fighters>({
  data: Fighters,
  decide(play, { characters }) {
    if (play.state.game.fight) refuse('fight-under-way', [], msg('A fight is under way. Join it, or end it first.'));
    return [fightStarted({ order: rollInitiative(play, characters) })];
  },
});

export const joinFight = rule({
  type: 'JoinFight',
  label: msg('Join the fight'),
  data: Fighters,
  rolls: ['initiative'],
  decide(play, { characters }) {
    const already = underWay(play.state.game.fight).order.find(({ character }) => characters.includes(character));
    if (already)
      refuse(
        'already-fighting',
        [],
        msg('{who} is in the fight already.', { who: play.character(already.character).name }),
      );
    return [fightJoined({ order: rollInitiative(play, characters) })];
  },
});

export const nextRound = rule({
  type: 'NextRound',
  label: msg('Next round'),
  data: Nothing,
  decide: ({ state }) => [roundStarted({ round: underWay(state.game.fight).round + 1 })],
});

export const endFight = endFightRule<Custom>((state) => state.game.fight, fightEnded);

export function scene(state: GameState<Custom>): Scene | undefined {
  const { fight } = state.game;
  const isHere = ({ character }: Turn): boolean => {
    const person = characterOn(state, character);
    return person !== undefined && !person.retired;
  };
  return fight && { round: fight.round, combatants: fight.order.filter(isHere), pending: [] };
}
