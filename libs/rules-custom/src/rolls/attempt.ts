import { chancesByNatural, chancesOf, diceIn, evaluate, type Expression, type Names, type Odds } from '#dice';
import { byId, type Figures } from '../characters/figures.js';
import { constant, diceOf, type Formula, formulaOf, namesOf, spelledOut, swapped } from '../definition/formulas.js';
import { figuresIn, type GameRoll, type Harm, type Named, type Outcome } from '../definition/shapes.js';
import type { Skill, Weapon } from '../game.js';
import { isOfTarget, needsOf } from './needs.js';

export const EDGES = ['advantage', 'disadvantage'] as const;

/** Who rolls, and all that was chosen. */
export interface Circumstances {
  actor: Figures;
  target?: Figures;
  stat?: Named;
  skill?: Skill;
  weapon?: Weapon;
  difficulty?: number;
  modifier?: number;
  edge?: (typeof EDGES)[number];
}

export interface Rolled {
  total: number;
  /** What the first dice alone came to. */
  natural: number;
}

/** Trying the outcomes on each possible total is bounded, like the working out of the totals. */
const MOST_TRIES = 100_000;

/** One of a game's rolls in given circumstances: its dice, its odds and what a total means. Nothing here throws. */
export class Attempt {
  readonly dice: Expression;
  /** None for an open roll: one whose outcomes need a difficulty that was not given. */
  readonly outcomes: readonly Outcome[];
  private readonly figures: ReadonlyMap<string, Named>;

  constructor(
    readonly roll: GameRoll,
    private readonly given: Circumstances,
  ) {
    const { game } = given.actor;
    this.figures = new Map(figuresIn(game).map((each) => [each.id, each]));
    this.dice = given.edge ? this.withAnotherDie(diceOf(roll.dice)) : diceOf(roll.dice);
    this.outcomes = given.difficulty === undefined && needsOf(game, roll).difficulty ? [] : (roll.outcomes ?? []);
  }

  names(rolled?: Rolled): Names {
    const { actor, target, stat, skill, weapon, difficulty, modifier } = this.given;
    const ofTheRoll = new Map([
      ['stat', stat && actor.named(stat.id)],
      ['skill', skill?.value],
      ['difficulty', difficulty],
      ['modifier', modifier],
      ['weapon.bonus', weapon?.bonus],
      ['total', rolled?.total],
      ['natural', rolled?.natural],
    ]);
    return (name) => {
      if (isOfTarget(name)) return target?.named(name.slice('target.'.length)) ?? 0;
      return ofTheRoll.has(name) && !this.figures.has(name) ? (ofTheRoll.get(name) ?? 0) : actor.named(name);
    };
  }

  outcomeOf(rolled: Rolled): Outcome | undefined {
    const names = this.names(rolled);
    return this.outcomes.find(({ when = 1 }) => evaluate(formulaOf(when), names) !== 0);
  }

  /** Each `@weapon` is the weapon's dice, rolled anew. */
  damageOf({ amount }: Harm): Expression {
    if (this.figures.has('weapon')) return diceOf(amount);
    const weapon = diceOf(this.weaponDice);
    return swapped(diceOf(amount), (node) => (node.kind === 'name' && node.name === 'weapon' ? weapon : undefined));
  }

  /** The exact chance of each outcome, and under `undefined` that of none; nothing when that is too much work. */
  chances(): Map<Outcome | undefined, number> | undefined {
    const needsNatural = this.outcomes.some(({ when = 1 }) => namesOf(formulaOf(when)).includes('natural'));
    const totals = (needsNatural ? chancesByNatural : chancesOf)(this.dice, this.names());
    if (!totals || totals.length * this.outcomes.length > MOST_TRIES) return undefined;
    const chances = new Map<Outcome | undefined, number>(this.outcomes.map((outcome) => [outcome, 0]));
    for (const each of totals) {
      const outcome = this.outcomeOf({ natural: 0, ...each });
      chances.set(outcome, (chances.get(outcome) ?? 0) + each.chance);
    }
    return chances;
  }

  /** Any other result than success and failure lies in between, and meeting no outcome is a failure. */
  odds(): Odds | undefined {
    const chances = this.chances();
    if (!chances) return undefined;
    const odds = { success: 0, tie: 0, failure: 0 };
    for (const [outcome, chance] of chances) {
      const result = outcome ? outcome.result : 'failure';
      odds[result === 'success' || result === 'failure' ? result : 'tie'] += chance;
    }
    return odds;
  }

  /** "d20 + STR 3 + Proficiency 2" for `d20 + @stat + @proficiency`. */
  spelled(text: Formula, tree: Expression, rolled?: Rolled): string {
    const [names, { stat, skill, actor }] = [this.names(rolled), this.given];
    return spelledOut(text, tree, (name) => {
      const own = this.figures.get(name.replace(/^target\./, ''));
      if (name === 'weapon' && !own) return String(this.weaponDice);
      const label = (own ?? (name === 'stat' ? stat : name === 'skill' ? skill : undefined))?.name;
      const track = name.endsWith('.max') ? byId(actor.game.tracks, name.slice(0, -'.max'.length)) : undefined;
      const value = names(name) < 0 ? `(${names(name)})` : String(names(name));
      return track ? `max(${track.name}) ${value}` : label ? `${label} ${value}` : value;
    }).replace(/ \+ 0(?= \+ | - |\)|$)/g, '');
  }

  private get weaponDice(): Formula {
    return this.given.weapon?.damage ?? this.roll.unarmed ?? 0;
  }

  /** One more of the first dice, with the worst dropped for advantage and the best for disadvantage. */
  private withAnotherDie(dice: Expression): Expression {
    const [first] = diceIn(dice);
    if (!first) return dice;
    const dropsLowest = (this.roll.advantage === 'lowest') === (this.given.edge === 'disadvantage');
    const more: Expression = {
      ...first,
      count: { kind: 'binary', operator: '+', left: first.count, right: constant(1) },
      modifiers: [...first.modifiers, { does: 'drop', end: dropsLowest ? 'lowest' : 'highest', amount: constant(1) }],
    };
    return swapped(dice, (node) => (node === first ? more : undefined));
  }
}
