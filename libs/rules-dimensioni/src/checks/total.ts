import { Distribution } from '#dice';
import { sumOf, type Term, totalOfTerms } from '#ruleset';
import type { Hero, Playing } from '../game.js';
import { msg } from '../locales/index.js';
import { woundPenalty } from '../wounds/thresholds.js';

const OFF_BALANCE = -3;

export function wounds(play: Playing, hero: Hero): Term {
  return [play.label('wounds'), -woundPenalty(hero)];
}

/** What comes off every action: wounds, and a full dodge in the round before. */
export function actionPenalties(play: Playing, hero: Hero): Term[] {
  const offBalance = play.state.game.offBalance.includes(hero.id);
  return [wounds(play, hero), [play.label('offBalance'), offBalance ? OFF_BALANCE : 0]];
}

export function spreadOf(terms: readonly Term[]): Distribution {
  return Distribution.explodingDie(10).plus(totalOfTerms(terms));
}

export function explainTerms(play: Playing, hero: Hero, terms: readonly Term[]): void {
  const sum = sumOf(terms);
  play.explain([hero], msg('{hero}: {sum} + 1d10', { hero: hero.name, sum }));
}

export function rollD10(play: Playing, name: string, hero: Hero, terms: readonly Term[]): number {
  return totalOfTerms(terms) + play.dice.exploding(name, 1, 10, hero).total;
}

/** The terms and an open-ended d10. */
export function rollTotal(play: Playing, name: string, hero: Hero, terms: readonly Term[]): number {
  explainTerms(play, hero, terms);
  return rollD10(play, name, hero, terms);
}
