import { clamp, type GameEvent, type Play, sumOf, type Term, totalOfTerms } from '#ruleset';
import type { Person, Principiantes } from '../game.js';
import { msg } from '../locales/index.js';
import { penaltyPaid } from '../melee/effects.js';

export interface Reading {
  face: number;
  /** After bonuses and penalties. */
  total: number;
}

/** One character's dice in one command. The first of them pays any penalty on "the next roll". */
export class Hand {
  private hasRolled = false;

  constructor(
    private readonly play: Play<Principiantes>,
    readonly person: Person,
    /** The eyes' penalty counts only in an exchange. */
    private readonly inExchange = false,
  ) {}

  /** What the next die loses. */
  get penalty(): number {
    const { nextRoll, eyes } = this.person.effects;
    return (this.hasRolled ? 0 : nextRoll) + (this.inExchange ? eyes.length : 0);
  }

  roll(name: string, sides: number, bonuses: readonly Term[] = [], [min, max] = [-Infinity, Infinity]): Reading {
    const { play, person, penalty } = this;
    const face = play.dice.sum(name, 1, sides, person).total;
    this.hasRolled = true;
    const terms: Term[] = [[`d${sides}`, face], ...bonuses, [msg('penalties'), -penalty]];
    const total = clamp(totalOfTerms(terms), min, max);
    const verb = total === totalOfTerms(terms) ? msg('=') : msg('counts as');
    if (terms.slice(1).some(([, value]) => value !== 0)) {
      play.explain(
        [person],
        msg('{person}: {sum} {verb} {total}', { person: person.name, sum: sumOf(terms), verb, total }),
      );
    }
    return { face, total };
  }

  /** The events for what the dice rolled so far have paid. */
  paid(): GameEvent[] {
    const { id, effects } = this.person;
    return this.hasRolled && effects.nextRoll > 0 ? [penaltyPaid({ character: id })] : [];
  }
}
