import { Distribution } from '#dice';
import { type About, type KeptTotal, own, sumOf, type Term, totalOfTerms } from '#ruleset';
import { traitDie } from '../characters/figures.js';
import type { Hero, SavagePlay, Turn } from '../game.js';
import { leadershipBonus } from '../house/leadership.js';
import { msg } from '../locales/index.js';
import { traitKey } from '../names.js';
import { isJoker } from './cards.js';

export const TARGET = 4;
export const RAISE = 4;

/** The rolls that a Benny can reroll. Each has its wild die in `wild:` and its name. */
export const TRAIT_ROLLS = [
  'test',
  'resist',
  'attack',
  'soak',
  'fear',
  'recovery',
  'vigor',
  'agility',
  'healing',
  'therapy',
  'manoeuvre',
];

export interface Rolled {
  result: number;
  outcome: 'success' | 'failure' | 'criticalFailure';
  raises: number;
}

/** One for a success, and one for each raise. */
export function successes({ outcome, raises }: Rolled): number {
  return outcome === 'success' ? 1 + raises : 0;
}

export function turnOf({ state }: Pick<SavagePlay, 'state'>, id: string): Turn | undefined {
  return state.game.fight?.turns.find(({ character }) => character === id);
}

/** What helps both trait and damage rolls. */
export function standingBonuses(play: SavagePlay, hero: Hero, uses: string[]): Term[] {
  return [
    [play.label('joker'), isJoker(turnOf(play, hero.id)?.card ?? '') ? 2 : 0],
    [play.label('leadership'), leadershipBonus(play, hero, uses)],
  ];
}

export function explainSum(play: SavagePlay, about: About, title: Term[0], terms: Term[]): number {
  const total = totalOfTerms(terms);
  play.explain(about, msg('{title}: {sum} = {total}', { title, sum: sumOf(terms), total }));
  return total;
}

/** A trait roll that is ready to be made. */
export class TraitRoll {
  /** The trait as events name it. */
  readonly key: string;
  private readonly sides: number;
  private readonly terms: Term[];

  constructor(
    private readonly play: SavagePlay,
    readonly hero: Hero,
    private readonly name: string,
    readonly trait: string,
    modifiers: Term[] = [],
    /** Whoever else's sheet the modifiers come from. */
    private readonly about: About = [],
  ) {
    const die = traitDie(hero, trait, play.version);
    this.key = traitKey(trait, play.version);
    this.sides = die ?? 4;
    this.terms = [
      [play.label('untrained'), die ? 0 : -2],
      [play.label('wounds'), hero.wildCard ? -hero.wounds : 0],
      ...standingBonuses(play, hero, [this.key, name]),
      ...modifiers,
    ];
  }

  /** The best die of the tries that Bennies have replaced. */
  private get kept(): number {
    return own(this.play.twist.best as Record<string, number> | undefined, this.name) ?? 0;
  }

  /** The spread of the die that counts, before modifiers. */
  spread(keptTotal: KeptTotal): Distribution {
    const spreadOf = (roll: string, sides: number): Distribution => {
      const total = keptTotal(roll);
      return total === undefined ? Distribution.explodingDie(sides) : Distribution.fixed(total);
    };
    const wild = this.hero.wildCard ? spreadOf(`wild:${this.name}`, 6) : Distribution.fixed(0);
    const { kept } = this;
    return spreadOf(this.name, this.sides).combine(wild, (a, b) => Math.max(a, b, kept));
  }

  /** A Wild Card's better die is a 1 only when both are. */
  read(die: number, target = TARGET): Rolled {
    const result = die + totalOfTerms(this.terms);
    if (this.hero.wildCard && die === 1) return { result, outcome: 'criticalFailure', raises: 0 };
    if (result < target) return { result, outcome: 'failure', raises: 0 };
    return { result, outcome: 'success', raises: Math.floor((result - target) / RAISE) };
  }

  /** Gives the die that counts. */
  throw(): number {
    const { play, hero, name } = this;
    const trait = play.dice.exploding(name, 1, this.sides, hero).total;
    const wild = play.dice.exploding(`wild:${name}`, Number(hero.wildCard), 6, hero).total;
    const die = Math.max(trait, wild, this.kept);
    explainSum(play, [hero, ...this.about], hero.name, [[play.label(this.trait), die], ...this.terms]);
    return die;
  }

  /** `about` names whoever else's sheet the target comes from. */
  roll(target = TARGET, about: About = []): Rolled {
    const judge = (die: number): 'success' | 'failure' => (successes(this.read(die, target)) ? 'success' : 'failure');
    this.play.odds([this.hero, ...this.about, ...about], (kept) => this.spread(kept).odds(judge));
    return this.read(this.throw(), target);
  }
}
