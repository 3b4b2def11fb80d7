import { Distribution, type Odds } from '#dice';
import { clamp, signed, sumOf, type Term, totalOfTerms, type Words } from '#ruleset';
import type { Hero, Playing } from '../game.js';
import { msg } from '../locales/index.js';

export const SECOND_CHANCES = ['better', 'worse'] as const;
export type SecondChance = (typeof SECOND_CHANCES)[number];

/** What a test is made against, and whose sheets that comes from. */
export interface Obstacle {
  label: Words;
  value: number;
  of: Hero[];
}

export interface D20 {
  roller: Hero;
  roll: string;
  terms: Term[];
  /** The others whose sheets the terms come from. */
  group?: Hero[];
  obstacle?: Obstacle;
  secondChance?: SecondChance;
  /** The actor is the other side, which succeeds when this roll fails. */
  resisting?: boolean;
}

const DIFFICULTIES = ['veryEasy', 'easy', 'moderate', 'demanding', 'hard', 'veryHard'];

function difficultyOf(opposing: number): string {
  return DIFFICULTIES[clamp(Math.floor((opposing - 5) / 2), 0, DIFFICULTIES.length - 1)]!;
}

function explain(play: Playing, { roller, terms, group = [], obstacle }: D20, successValue: number): void {
  const sum = sumOf(terms);
  play.explain([roller, ...group], msg('{roller}: {sum}', { roller: roller.name, sum }));
  if (obstacle) {
    const { label, value, of } = obstacle;
    const [modifier, grade] = [signed(10 - value), play.label(difficultyOf(value))];
    play.explain(of, msg('Against {label} {value}: {modifier} ({grade})', { label, value, modifier, grade }));
  }
  play.explain(
    [roller, ...group, ...(obstacle?.of ?? [])],
    msg('Success value {successValue}, kept within 1 to 19', { successValue }),
  );
}

/** The attribute + (10 - the opposing attribute) + modifiers, within 1 to 19. */
function successValueOf({ terms, obstacle }: D20): number {
  return clamp(totalOfTerms(terms) + 10 - (obstacle?.value ?? 10), 1, 19);
}

const keeping = ({ secondChance }: D20): typeof Math.min => (secondChance === 'worse' ? Math.max : Math.min);

export function oddsOf(d20: D20): Odds {
  const [one, successValue] = [Distribution.die(20), successValueOf(d20)];
  const [under, over] = d20.resisting ? (['failure', 'success'] as const) : (['success', 'failure'] as const);
  return (d20.secondChance ? one.combine(one, keeping(d20)) : one).odds((die) => (die <= successValue ? under : over));
}

/** A d20 at or below the success value succeeds. A second chance keeps the better or the worse of two. */
export function rollD20(play: Playing, d20: D20): { die: number; successValue: number; success: boolean } {
  const { roller, group = [], obstacle, secondChance } = d20;
  const successValue = successValueOf(d20);
  explain(play, d20, successValue);
  const [own, other] = [[roller, ...group], obstacle?.of ?? []];
  play.odds(d20.resisting ? [...other, ...own] : [...own, ...other], () => oddsOf(d20));
  const die = keeping(d20)(...play.dice.sum(d20.roll, secondChance ? 2 : 1, 20, roller).faces);
  return { die, successValue, success: die <= successValue };
}

/** A player character rolls; for an NPC each die is half its maximum. */
export function effectDie(play: Playing, name: string, sides: number, hero: Hero): number {
  return hero.kind === 'pc' ? play.dice.sum(name, 1, sides, hero).total : Math.floor(sides / 2);
}
