import { copy, Flag, type GameEvent, Int, Name, Nested, refuse } from '#ruleset';
import { event, type Playing, rule } from '../game.js';
import { msg } from '../locales/index.js';
import type { Challenge } from '../story.js';
import type { Outcome } from './test.js';

class Grade {
  @Int({ min: 0, description: 'The fewest that earn it.' }) successes!: number;
  @Name() name!: string;
}

/** A cumulative obstacle: a chain of tests, graded by how many succeed. */
class Chain {
  @Name() name!: string;
  @Int({ min: 1, max: 100 }) length!: number;
  @Nested(Grade, { list: true, optional: true }) grades?: Grade[];
}

export const challengeStarted = event({
  type: 'ChallengeStarted',
  data: Chain,
  evolve({ game }, chain) {
    game.challenge = { ...copy(chain), made: 0, successes: 0 };
  },
  words: ({ name, length }) => msg('A challenge begins: {name} (tests: {length}).', { name, length }),
});

export const startChallenge = rule({
  type: 'StartChallenge',
  label: msg('Start a chain of tests'),
  data: Chain,
  decide(_play, chain) {
    const unreachable = chain.grades?.find(({ successes }) => successes > chain.length);
    if (!unreachable) return [challengeStarted(chain)];
    refuse(
      'grade-out-of-reach',
      [],
      msg('{unreachable} needs {successes} successes, and the chain has only {count} tests.', {
        unreachable: unreachable.name,
        successes: unreachable.successes,
        count: chain.length,
      }),
    );
  },
});

class Link {
  @Flag({ optional: false }) success!: boolean;
}

export const challengeAdvanced = event({
  type: 'ChallengeAdvanced',
  data: Link,
  evolve({ game: { challenge } }, { success }) {
    if (!challenge) return;
    challenge.made += 1;
    challenge.successes += Number(success);
  },
  words: () => msg('The test counts toward the challenge.'),
  minor: true,
});

class Result {
  @Name() name!: string;
  @Int({ min: 0 }) successes!: number;
  @Int({ min: 1 }) length!: number;
  @Name({ optional: true }) grade?: string;
}

export const challengeEnded = event({
  type: 'ChallengeEnded',
  data: Result,
  evolve({ game }) {
    delete game.challenge;
  },
  words: ({ name, successes, length, grade }) =>
    grade
      ? msg('{name} ends with {successes} of {length} passed: {grade}.', { name, successes, length, grade })
      : msg('{name} ends with {successes} of {length} passed.', { name, successes, length }),
  turningPoint: () => true,
});

export function runningChallenge({ state }: Playing): Challenge {
  if (state.game.challenge) return state.game.challenge;
  refuse('no-challenge', [], msg('No chain of tests is running. The GM starts one first.'));
}

export function advanceChallenge(challenge: Challenge, outcome: Outcome): GameEvent[] {
  const { name, length, made, grades = [] } = challenge;
  const success = outcome === 'success';
  if (made + 1 < length) return [challengeAdvanced({ success })];
  const successes = challenge.successes + Number(success);
  const [best] = grades.filter((grade) => grade.successes <= successes).sort((a, b) => b.successes - a.successes);
  return [challengeEnded({ name, successes, length, grade: best?.name })];
}
