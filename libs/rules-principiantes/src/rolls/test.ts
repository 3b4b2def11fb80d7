import { Distribution } from '#dice';
import {
  didYouMean,
  FromSheet,
  type GameEvent,
  Int,
  joined,
  lowerCase,
  OneCharacter,
  OneOf,
  type Play,
  refuse,
  type Term,
  TestResult,
  totalOfTerms,
} from '#ruleset';
import { living } from '../characters/pools.js';
import { event, type Person, type Principiantes, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { findTrait } from '../names.js';
import { Hand } from './hand.js';

const KINDS = ['natural', 'everyday', 'circumstantial', 'underPressure', 'leapOfFaith'] as const;
const VERDICTS = ['success', 'failure'] as const;
type Kind = (typeof KINDS)[number];
type Verdict = (typeof VERDICTS)[number];

class Attempt extends OneCharacter {
  @OneOf(KINDS) kind!: Kind;
  @FromSheet('characteristics', { optional: true }) characteristic?: string;
  @FromSheet('skills', { optional: true }) skill?: string;
  @Int({ optional: true }) difficulty?: number;
  @OneOf(VERDICTS, { optional: true, description: 'The GM’s, when there is no difficulty.' }) verdict?: Verdict;
}

class Judgement extends OneCharacter {
  @OneOf(VERDICTS) verdict!: Verdict;
}

class Tested extends TestResult {
  @OneOf(KINDS) kind!: Kind;
}

export const testResolved = event({
  type: 'TestResolved',
  data: Tested,
  words({ character, kind, skill, result, difficulty, outcome }, { name, label }) {
    const who = name(character);
    if (result === undefined) return msg('{who} manages with no roll.', { who });
    const what = joined([lowerCase(label(kind)), skill && label(skill)], ', ');
    const score = difficulty === undefined ? result : msg('{result} against {difficulty}', { result, difficulty });
    return msg('{who} rolls {score} ({what}){outcome, select, success { and succeeds} open {} other { and fails}}.', {
      who,
      score,
      what,
      outcome: outcome ?? 'open',
    });
  },
  turningPoint: ({ kind }) => kind === 'leapOfFaith',
});

export const verdictGiven = event({
  type: 'VerdictGiven',
  data: Judgement,
  words: ({ character }, { name }) => msg('The GM judges the roll of {character}.', { character: name(character) }),
  minor: true,
});

function characteristicOf(play: Play<Principiantes>, person: Person, wanted: string): Term {
  const all = Object.entries(person.characteristics).map(([name, value]) => ({ name, value }));
  const found = findTrait(all, wanted, play.version);
  if (found) return [play.label(found.name), found.value];
  const hint = didYouMean(wanted, Object.keys(person.characteristics));
  refuse(
    'no-such-characteristic',
    [person],
    msg('{person} has no characteristic {wanted}{hint}', { person: person.name, wanted, hint }),
  );
}

/** Makes a roll of any kind but natural. A skill that is not on the sheet counts as 0. */
export function attempt(
  play: Play<Principiantes>,
  hand: Hand,
  name: string,
  { kind, characteristic, skill, difficulty, verdict }: Omit<Attempt, 'character'>,
): GameEvent {
  const { person } = hand;
  const sides = {
    natural: 0,
    everyday: 6,
    circumstantial: 8,
    underPressure: play.settings.pressureDie,
    leapOfFaith: 20,
  }[kind];
  const skillUsed = kind === 'everyday' ? undefined : skill;
  const characteristicUsed = kind === 'circumstantial' ? undefined : characteristic;
  const known = skillUsed === undefined ? undefined : findTrait(person.skills, skillUsed, play.version);
  const bonuses: Term[] = known ? [[known.name, known.value]] : [];
  if (characteristicUsed !== undefined) bonuses.push(characteristicOf(play, person, characteristicUsed));

  const judge = (total: number): Verdict => (total >= difficulty! ? 'success' : 'failure');
  const bonus = totalOfTerms(bonuses) - hand.penalty;
  if (difficulty !== undefined) play.odds([person], () => Distribution.die(sides).plus(bonus).odds(judge));
  const result = hand.roll(name, sides, bonuses).total;
  const outcome = difficulty === undefined ? verdict : judge(result);
  const tested = (person.kind === 'pc' && known?.name) || (skillUsed ?? characteristicUsed);
  return testResolved({ character: person.id, kind, skill: tested, result, difficulty, outcome });
}

export const rollTest = rule({
  type: 'RollTest',
  label: msg('Make a roll'),
  data: Attempt,
  rolls: ['test'],
  player: ({ character, verdict }) => verdict === undefined && [character],
  decide(play, data) {
    const { character, kind, skill, characteristic, difficulty } = data;
    const hand = new Hand(play, living(play, character));
    const verdict = (play.twist.verdict as Verdict | undefined) ?? data.verdict;
    if (data.verdict && (difficulty !== undefined || kind === 'natural')) refuseVerdict();
    if (kind !== 'natural') return [attempt(play, hand, 'test', { ...data, verdict }), ...hand.paid()];
    play.odds([], () => ({ success: 1, tie: 0, failure: 0 }));
    return [testResolved({ character, kind, skill: skill ?? characteristic, outcome: 'success' })];
  },
});

function refuseVerdict(): never {
  refuse(
    'no-verdict-needed',
    [],
    msg('A verdict is for a roll with a die and no difficulty; given afterwards, for that character’s latest entry.'),
  );
}

export const judgeTest = rule({
  type: 'JudgeTest',
  label: msg('Judge a roll'),
  data: Judgement,
  answering: ({ character }) => ({ involving: character }),
  decide(play, data) {
    play.character(data.character);
    const earlier = play.earlier();
    const [test] = testResolved.in(earlier.events);
    if (test?.result === undefined || test.difficulty !== undefined) refuseVerdict();
    earlier.redo({ twist: { verdict: data.verdict } });
    return [verdictGiven(data)];
  },
});
