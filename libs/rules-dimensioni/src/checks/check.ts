import { CharacterId, Int, MAX_NUMBER, signed, type Term, TestResult, type Words } from '#ruleset';
import { ratingOf, ratingTerms, Trait } from '../characters/traits.js';
import { event, type Hero, type Playing, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { checkAble } from '../wounds/thresholds.js';
import { actionPenalties, rollTotal, spreadOf } from './total.js';

const FUMBLE = -10;

export const ANY_TOTAL = { min: -(MAX_NUMBER ** 2), max: MAX_NUMBER ** 2 };

type Outcome = 'success' | 'failure' | 'fumble' | 'tie';

export class CheckResult extends TestResult {
  declare skill: string;
  declare result: number;
  declare difficulty: number;
  declare outcome: Outcome;
  @Int(ANY_TOTAL) margin!: number;
  @CharacterId({ optional: true }) opponent?: string;
}

const VERDICTS: Record<Outcome, Words> = {
  success: msg('succeeds'),
  failure: msg('fails'),
  fumble: msg('fumbles'),
  tie: msg('ties'),
};

export const testResolved = event({
  type: 'TestResolved',
  data: CheckResult,
  words({ character, skill, result, difficulty, margin, outcome }, { name, label }) {
    const [who, what, verdict] = [name(character), label(skill), VERDICTS[outcome]];
    return msg('{who} checks {what} and {verdict}: {result} against {difficulty} ({margin}).', {
      who,
      what,
      verdict,
      result,
      difficulty,
      margin: signed(margin),
    });
  },
});

export interface Check {
  hero: Hero;
  roll: string;
  skill: string;
  terms: Term[];
}

export function rollCheck(play: Playing, { hero, roll, skill, terms }: Check, difficulty: number): CheckResult {
  const result = rollTotal(play, roll, hero, terms);
  const margin = result - difficulty;
  const outcome = margin >= 0 ? 'success' : margin <= FUMBLE ? 'fumble' : 'failure';
  return { character: hero.id, skill, result, difficulty, margin, outcome };
}

export class Attempt extends Trait {
  @Int({ default: 0 }) modifier?: number;
}

export function prepareCheck(play: Playing, attempt: Attempt, roll: string, path?: string): Check {
  const hero = play.character(attempt.character);
  const rating = ratingOf(play, hero, attempt, path);
  checkAble(play, hero);
  const modifier: Term = [play.label('modifier'), attempt.modifier ?? 0];
  const terms = [...ratingTerms(play, rating), modifier, ...actionPenalties(play, hero)];
  return { hero, roll, skill: rating.name, terms };
}

class RollTest extends Attempt {
  @Int({ description: '22 is very hard.' }) difficulty!: number;
}

export const rollTest = rule({
  type: 'RollTest',
  label: msg('Make a check'),
  data: RollTest,
  rolls: ['test'],
  player: ({ character }) => [character],
  decide(play, data) {
    const check = prepareCheck(play, data, 'test');
    play.odds([check.hero], () =>
      spreadOf(check.terms).odds((total) => (total >= data.difficulty ? 'success' : 'failure')),
    );
    return [testResolved(rollCheck(play, check, data.difficulty))];
  },
});
