import {
  DECK,
  parseNotation,
  type Roll,
  type RollKind,
  type RollRequest,
  type Expression,
  type Names,
  NO_NAMES,
  rollExpression,
  valueOf,
} from '#dice';
import type { Dice, Roller, Thrown, Scored } from '#ruleset';

const termName = (name: string, index: number): string => (index === 0 ? name : `${name}:${index + 1}`);

/** The dice as rules see them, over anything that can answer a request. */
export class RuleDice implements Dice {
  constructor(private readonly take: (request: RollRequest) => Roll) {}

  odd(name: string, count: number, roller: Roller): Thrown {
    return this.roll(name, 'odd', count, 6, roller);
  }

  sum(name: string, count: number, sides: number, roller: Roller): Thrown {
    return this.roll(name, 'sum', count, sides, roller);
  }

  exploding(name: string, count: number, sides: number, roller: Roller): Thrown {
    return this.roll(name, 'exploding', count, sides, roller);
  }

  notation(name: string, notation: string, roller: Roller, { exploding = false } = {}): Thrown {
    const { dice, modifier } = parseNotation(notation) ?? { dice: [], modifier: 0 };
    const thrown: Thrown = { total: modifier, faces: [] };
    dice.forEach(({ sign, kind, count, sides }, index) => {
      const term = this.roll(
        termName(name, index),
        exploding && kind === 'sum' ? 'exploding' : kind,
        count,
        sides,
        roller,
      );
      thrown.total += sign * term.total;
      thrown.faces.push(...term.faces);
    });
    return thrown;
  }

  expression(name: string, expression: Expression, roller: Roller, names: Names = NO_NAMES): Scored {
    const terms: number[] = [];
    const total = rollExpression(expression, names, (handful, index) => {
      const roll =
        handful.count > 0 ? this.take({ name: termName(name, index), ...handful, character: roller?.id }) : undefined;
      return (terms[index] = roll ? valueOf(roll) : 0);
    });
    return { total, terms };
  }

  cards(name: string, wanted: number, roller: Roller, out: readonly string[] = []): string[] {
    const gone = DECK.filter((card) => out.includes(card));
    const count = Math.min(wanted, DECK.length - gone.length);
    if (count <= 0) return [];
    const request = { name, count, sides: DECK.length, character: roller?.id, out: gone.length > 0 ? gone : undefined };
    return [...(this.take({ ...request, kind: 'cards' }).faces as string[])];
  }

  private roll(name: string, kind: RollKind, count: number, sides: number, roller: Roller): Thrown {
    if (count <= 0) return { total: 0, faces: [] };
    const { total, faces } = this.take({ name, kind, count, sides, character: roller?.id });
    return { total: total ?? 0, faces: [...(faces as number[])] };
  }
}
