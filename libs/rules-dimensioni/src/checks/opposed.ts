import { Nested, ownCharacter, refuseSelfTarget } from '#ruleset';
import { type Playing, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { Attempt, type Check, type CheckResult, prepareCheck, testResolved } from './check.js';
import { rollTotal, spreadOf } from './total.js';

function sideOf({ hero, skill }: Check, result: number, other: Check, difficulty: number): CheckResult {
  const margin = result - difficulty;
  const outcome = margin > 0 ? 'success' : margin < 0 ? 'failure' : 'tie';
  return { character: hero.id, opponent: other.hero.id, skill, result, difficulty, margin, outcome };
}

/** Both roll and the higher wins. A tie changes nothing. */
export function rollOpposed(play: Playing, first: Check, second: Check): [CheckResult, CheckResult] {
  const mine = rollTotal(play, first.roll, first.hero, first.terms);
  const theirs = rollTotal(play, second.roll, second.hero, second.terms);
  return [sideOf(first, mine, second, theirs), sideOf(second, theirs, first, mine)];
}

class RollOpposedTest extends Attempt {
  @Nested(Attempt) opponent!: Attempt;
}

export const rollOpposedTest = rule({
  type: 'RollOpposedTest',
  label: msg('Make an opposed check'),
  data: RollOpposedTest,
  rolls: ['test', 'opposition'],
  player: ownCharacter,
  decide(play, data) {
    const first = prepareCheck(play, data, 'test');
    const second = prepareCheck(play, data.opponent, 'opposition', 'data.opponent');
    refuseSelfTarget(first.hero, second.hero);
    play.odds([first.hero, second.hero], () => spreadOf(first.terms).against(spreadOf(second.terms)));
    return rollOpposed(play, first, second).map((side) => testResolved(side));
  },
});
