import type { Distribution, Odds } from '#dice';
import { type About, type GameEvent, Int, Nested, OneOf } from '#ruleset';
import { type Characteristic, CHARACTERISTICS } from '../characters/figures.js';
import { practise } from '../experience/practice.js';
import { type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { playerOf, refuseSameCharacter } from '../refusals.js';
import { Attempt, FreeAttempt } from './attempt.js';
import { type Effort, prepare, resultOf, spreadOf } from './effort.js';
import { gradeOf, type Outcome, outcomeOf, type Purpose, testResolved } from './resolved.js';

/** An open test is a success from `fair` up, which is to say above this. */
const POOR = 2;

interface Task {
  difficulty?: number;
  purpose?: Purpose;
  /** The NPC whose sheet the difficulty comes from, which keeps it out of the event. */
  setBy?: About[number];
}

function oddsOfBest(spreads: readonly Distribution[], { difficulty }: Task): Odds {
  const atMost = (line: number): number =>
    spreads.reduce((chance, spread) => chance * spread.chance((result) => result <= line), 1);
  const noSuccess = atMost(difficulty ?? POOR);
  const failure = difficulty === undefined ? noSuccess : atMost(difficulty - 1);
  return { success: 1 - noSuccess, tie: noSuccess - failure, failure };
}

/** An open or simple test by the first of `team`, helped by the rest: the best result counts. */
export function runTest(
  play: Play,
  team: readonly [Effort, ...Effort[]],
  task: Task,
): { events: GameEvent[]; result: number; outcome?: Outcome } {
  const { difficulty, purpose, setBy } = task;
  const [leader, ...helpers] = team;
  refuseSameCharacter(team.map(({ who }) => who.id));
  const rollOf = (effort: Effort): string => (effort === leader ? 'test' : `helper:${effort.who.id}`);
  play.odds([...team.map(({ who }) => who), ...(setBy ? [setBy] : [])], (kept) =>
    oddsOfBest(
      team.map((effort) => spreadOf(effort, kept(rollOf(effort)))),
      task,
    ),
  );
  const results = team.map((effort) => resultOf(play, rollOf(effort), effort));
  const result = Math.max(...results);
  const outcome = difficulty === undefined ? undefined : outcomeOf(result, difficulty);
  const resolved = testResolved({
    character: leader.who.id,
    skill: leader.skill,
    pool: leader.dice,
    result,
    difficulty: setBy ? undefined : difficulty,
    outcome,
    grade: outcome ? undefined : gradeOf(result),
    purpose,
    helpers: helpers.length > 0 ? helpers.map(({ who }) => who.id) : undefined,
  });
  const learnt = team.flatMap((effort, index) =>
    results[index]! > (difficulty ?? POOR) ? practise(play, effort) : [],
  );
  return { events: [...team.flatMap(({ costs }) => costs), resolved, ...learnt], result, outcome };
}

class Help extends Attempt {
  @OneOf(CHARACTERISTICS, { optional: true, description: 'The same as the test’s, when left out.' })
  characteristic?: Characteristic;
}

class RollTest extends FreeAttempt {
  @Int({ min: 0, optional: true, description: 'Left out, the test is open.' }) difficulty?: number;
  @Nested(Help, { list: true, optional: true }) helpers?: Help[];
}

export const rollTest = rule({
  type: 'RollTest',
  label: msg('Test'),
  data: RollTest,
  rolls: ['test', 'helper'],
  player: ({ character, helpers = [] }, state) => playerOf(state, character, ...helpers.map((each) => each.character)),
  decide(play, data) {
    const effortOf = (attempt: Help): Effort =>
      prepare(play, attempt, { characteristic: attempt.characteristic ?? data.characteristic });
    return runTest(play, [effortOf(data), ...(data.helpers ?? []).map(effortOf)], { difficulty: data.difficulty })
      .events;
  },
});
