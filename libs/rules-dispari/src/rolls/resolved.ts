import { CharacterId, Int, OneOf, type Speech, TestResult, type Words } from '#ruleset';
import { event, say } from '../game.js';

export type Outcome = 'success' | 'tie' | 'failure';

export function outcomeOf(result: number, opposition: number): Outcome {
  if (result === opposition) return 'tie';
  return result > opposition ? 'success' : 'failure';
}

const GRADES = ['awful', 'poor', 'fair', 'good', 'excellent', 'incredible'];

export const gradeOf = (result: number): string => GRADES[Math.min(Math.ceil(result / 2), GRADES.length - 1)]!;

const PURPOSES = {
  test: say('a test', 'una prova'),
  firstAid: say('first aid', 'il pronto soccorso'),
  reload: say('to reload', 'di ricaricare'),
  fear: say('to master a fear', 'di dominarsi'),
  spell: say('the spell', 'l’incantesimo'),
  hack: say('to break into the system', 'di violare il sistema'),
  persuasion: say('persuasion', 'la persuasione'),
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
  success: say('a success', 'successo'),
  tie: say('a tie', 'pareggio'),
  failure: say('a failure', 'fallimento'),
};

const CONTESTS: Record<string, Words> = {
  success: say('beats', 'batte'),
  tie: say('ties with', 'pareggia con'),
  failure: say('loses to', 'perde contro'),
};

function testWords(test: TestResolved, { name, label }: Speech): Words {
  const { result, difficulty, outcome, grade = '', skill, helpers = [], purpose = 'test' } = test;
  const [who, what] = [name(test.character), PURPOSES[purpose]];
  const how = skill ? ` (${skill})` : '';
  if (test.opponent) {
    const [verb, other] = [CONTESTS[outcome ?? 'tie']!, name(test.opponent)];
    return {
      en: `${who}${how} ${verb.en} ${other}, ${result} to ${test.opposition}.`,
      it: `${who}${how} ${verb.it} ${other}, ${result} a ${test.opposition}.`,
    };
  }
  const verdict = outcome ? VERDICTS[outcome]! : label(grade);
  const helped = helpers.length > 0;
  const against = difficulty === undefined ? say('', '') : say(` against ${difficulty}`, ` contro ${difficulty}`);
  return {
    en: `${who} tries ${what.en}${how}${helped ? ', with help' : ''}: ${result}${against.en}, ${verdict.en.toLowerCase()}.`,
    it: `${who} tenta ${what.it}${how}${helped ? ', con un aiuto' : ''}: ${result}${against.it}, ${verdict.it.toLowerCase()}.`,
  };
}

export const testResolved = event({ type: 'TestResolved', data: TestResolved, words: testWords });
