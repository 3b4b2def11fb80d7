import type { Person, Play } from '../game.js';

/** A tie that outlasts this many rolls is left in the order given, so that no command rolls for ever. */
const MOST_ROLLS = 20;

export interface Placing {
  character: string;
  /** The first roll; later ones only break ties. */
  result: number;
}

interface Race {
  roll: string;
  diceOf: (who: Person) => number;
  /** Only first place matters, so only a tie for it is rolled again. */
  winnerOnly?: boolean;
}

/** Highest first; those who tie roll again, as `roll:id:2` and so on. */
export function ranking(play: Play, people: readonly Person[], race: Race, attempt = 1): Placing[] {
  const scored = people.map((who) => {
    const name = `${race.roll}:${who.id}${attempt > 1 ? `:${attempt}` : ''}`;
    if (attempt > 1) play.breaksTie(name);
    return { who, result: play.dice.odd(name, race.diceOf(who), who).total };
  });
  const results = [...new Set(scored.map(({ result }) => result))].sort((a, b) => b - a);
  return results.flatMap((result, place) => {
    const tied = scored.filter((each) => each.result === result).map(({ who }) => who);
    const isSettled = tied.length === 1 || attempt === MOST_ROLLS || (race.winnerOnly && place > 0);
    const order = isSettled
      ? tied.map(({ id }) => id)
      : ranking(play, tied, race, attempt + 1).map(({ character }) => character);
    return order.map((character) => ({ character, result }));
  });
}
