import { CharacterId, Int, joined, lowerCase, OneOf, type Speech, TestResult, type Words } from '#ruleset';
import { event } from '../game.js';
import { msg } from '../locales/index.js';

export type Outcome = 'success' | 'tie' | 'failure';

export function outcomeOf(result: number, opposition: number): Outcome {
  if (result === opposition) return 'tie';
  return result > opposition ? 'success' : 'failure';
}

const GRADES = ['awful', 'poor', 'fair', 'good', 'excellent', 'incredible'];

export const gradeOf = (result: number): string => GRADES[Math.min(Math.ceil(result / 2), GRADES.length - 1)]!;

const PURPOSES = {
  test: msg('a test'),
  firstAid: msg('first aid'),
  reload: msg('to reload'),
  fear: msg('to master a fear'),
  spell: msg('the spell'),
  hack: msg('to break into the system'),
  persuasion: msg('persuasion'),
};
export type Purpose = keyof typeof PURPOSES;

export class TestResolved extends TestResult {
  @Int({ min: 0, description: 'The dice used, legendary ones included.' }) pool!: number;
  @OneOf(Object.keys(PURPOSES), { optional: true }) purpose?: Purpose;
  @CharacterId({ list: true, optional: true }) helpers?: string[];
  @CharacterId({ optional: true }) opponent?: string;
  @Int({ min: 0, optional: true, description: 'The opponent’s result.' }) opposition?: number;
}

const VERDICTS: Record<string, Words> = {
  success: msg('a success'),
  tie: msg('a tie'),
  failure: msg('a failure'),
};

const CONTESTS: Record<string, Words> = {
  success: msg('beats'),
  tie: msg('ties with'),
  failure: msg('loses to'),
};

function testWords(test: TestResolved, { name, label, called }: Speech): Words {
  const { result, difficulty, outcome, grade = '', skill, helpers = [], purpose = 'test' } = test;
  const [who, what] = [name(test.character), PURPOSES[purpose]];
  const how = skill ? joined([' (', called(skill), ')'], '') : '';
  if (test.opponent) {
    const [verb, other] = [CONTESTS[outcome ?? 'tie']!, name(test.opponent)];
    return msg('{who}{how} {verb} {other}, {result} to {opposition}.', {
      who,
      how,
      verb,
      other,
      result,
      opposition: test.opposition,
    });
  }
  const verdict = outcome ? VERDICTS[outcome]! : label(grade);
  const helped = helpers.length > 0;
  const score = difficulty === undefined ? result : msg('{result} against {difficulty}', { result, difficulty });
  return msg('{who} tries {what}{how}{helped, select, true {, with help} other {}}: {score}, {verdict}.', {
    who,
    what,
    how,
    helped,
    score,
    verdict: lowerCase(verdict),
  });
}

export const testResolved = event({ type: 'TestResolved', data: TestResolved, words: testWords });
