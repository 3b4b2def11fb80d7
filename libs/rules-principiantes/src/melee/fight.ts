import {
  CharacterId,
  characterOn,
  dropAttacks,
  endFightRule,
  fightEndedEvent,
  type GameState,
  listed,
  type Play,
  refuse,
  type Scene,
  startFightRule,
} from '#ruleset';
import { isDead, living } from '../characters/pools.js';
import { event, type Principiantes } from '../game.js';
import { msg } from '../locales/index.js';
import { Hand } from '../rolls/hand.js';
import { noEffects } from './effects.js';

/** Bounds the rolls in one entry. After this many ties in a row the first who was named attacks. */
const MOST_TIES = 20;

class Fighters {
  @CharacterId({ list: { min: 2, unique: true } }) characters!: string[];
}

class Opening extends Fighters {
  @CharacterId() first!: string;
}

export const fightStarted = event({
  type: 'FightStarted',
  data: Opening,
  evolve(state, { characters, first }) {
    state.game.fight = { fighters: [...characters], exchanges: 0, next: first };
  },
  words({ characters, first }, { name }) {
    const who = listed(characters.map(name));
    return msg('{who} come to blows, and {first} attacks first.', { who, first: name(first) });
  },
});

export const fightEnded = fightEndedEvent<Principiantes>((state) => {
  for (const id of state.game.fight?.fighters ?? []) {
    const person = characterOn(state, id);
    if (person) person.effects = { ...noEffects(), nextRoll: person.effects.nextRoll };
  }
  delete state.game.fight;
  dropAttacks(state);
});

/** Each rolls 1d6 + Agility; gives those with the highest total. */
export function quickest(play: Play<Principiantes>, hands: readonly Hand[], round = 1): Hand[] {
  const totals = hands.map((hand) => {
    const { id, characteristics } = hand.person;
    const name = round === 1 ? `initiative:${id}` : `initiative:${id}:${round}`;
    return hand.roll(name, 6, [[play.label('agility'), characteristics.agility]]).total;
  });
  return hands.filter((_, index) => totals[index] === Math.max(...totals));
}

export const startFight = startFightRule<Principiantes, Fighters>({
  data: Fighters,
  decide(play, { characters }) {
    if (play.state.game.fight) {
      refuse(
        'fight-running',
        [],
        msg('A fight is under way. Anyone joins it by attacking; end it before starting another.'),
      );
    }
    const hands = characters.map((id) => new Hand(play, living(play, id)));
    let leading = hands;
    for (let round = 1; leading.length > 1 && round <= MOST_TIES; round++) leading = quickest(play, leading, round);
    return [fightStarted({ characters, first: leading[0]!.person.id }), ...hands.flatMap((hand) => hand.paid())];
  },
});

export const endFight = endFightRule<Principiantes>(({ game }) => game.fight, fightEnded);

export function scene(state: GameState<Principiantes>): Scene | undefined {
  if (!state.game.fight) return undefined;
  const { fighters, exchanges, next } = state.game.fight;
  const present = fighters.flatMap((id) => characterOn(state, id) ?? []).filter(({ retired }) => !retired);
  const attacker = present.find((person) => person.id === next && !isDead(person));
  const order = attacker ? [attacker, ...present.filter(({ id }) => id !== next)] : present;
  return {
    round: exchanges + 1,
    note: attacker && msg('{attacker} attacks next.', { attacker: attacker.name }),
    combatants: order.map(({ id }) => ({ character: id })),
    pending: [],
  };
}
