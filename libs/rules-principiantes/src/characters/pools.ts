import { clamp, type Play } from '#ruleset';
import type { Person, Pool, Principiantes } from '../game.js';
import { msg } from '../locales/index.js';

export function startOf(pool: Pool, { characteristics: { constitution } }: Person): number {
  return Math.max(0, pool === 'woundPoints' ? 10 + 2 * constitution : 5 + constitution);
}

export function leftIn(pool: Pool, person: Person): number {
  return Math.max(0, startOf(pool, person) - person.lost[pool]);
}

export function setPool(pool: Pool, person: Person, left: number): void {
  const start = startOf(pool, person);
  person.lost[pool] = start - clamp(left, 0, start);
}

export function isDead(person: Person): boolean {
  return leftIn('lifePoints', person) === 0;
}

/** The character, who must be alive to act or to be attacked. */
export function living(play: Play<Principiantes>, id: string): Person {
  const person = play.character(id);
  play.limit(
    !isDead(person),
    'dead',
    [person],
    msg('{person} is dead, and takes no more part. If that is a mistake, correct the entry that did it.', {
      person: person.name,
    }),
  );
  return person;
}
