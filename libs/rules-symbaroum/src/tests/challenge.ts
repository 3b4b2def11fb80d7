import { copy, Flag, type GameEvent, Int, Name, Nested, refuse } from '#ruleset';
import { event, type Playing, rule } from '../game.js';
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
  words: ({ name, length }) => ({
    en: `A challenge begins: ${name} (tests: ${length}).`,
    it: `Comincia una sfida: ${name} (prove: ${length}).`,
  }),
});

export const startChallenge = rule({
  type: 'StartChallenge',
  label: { en: 'Start a chain of tests', it: 'Apri una serie di prove' },
  data: Chain,
  decide(_play, chain) {
    const unreachable = chain.grades?.find(({ successes }) => successes > chain.length);
    if (!unreachable) return [challengeStarted(chain)];
    refuse('grade-out-of-reach', [], {
      en: `${unreachable.name} needs ${unreachable.successes} successes, and the chain has only ${chain.length} tests.`,
      it: `${unreachable.name} richiede ${unreachable.successes} successi, e la serie ha solo ${chain.length} prove.`,
    });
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
  words: () => ({ en: 'The test counts toward the challenge.', it: 'La prova conta per la sfida.' }),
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
  words: ({ name, successes, length, grade }) => ({
    en: `${name} ends with ${successes} of ${length} passed${grade ? `: ${grade}` : ''}.`,
    it: `${name} finisce con ${successes} su ${length}${grade ? `: ${grade}` : ''}.`,
  }),
  turningPoint: () => true,
});

export function runningChallenge({ state }: Playing): Challenge {
  if (state.game.challenge) return state.game.challenge;
  refuse('no-challenge', [], {
    en: 'No chain of tests is running. The GM starts one first.',
    it: 'Non c’è una serie di prove in corso. Prima deve aprirla il master.',
  });
}

export function advanceChallenge(challenge: Challenge, outcome: Outcome): GameEvent[] {
  const { name, length, made, grades = [] } = challenge;
  const success = outcome === 'success';
  if (made + 1 < length) return [challengeAdvanced({ success })];
  const successes = challenge.successes + Number(success);
  const [best] = grades.filter((grade) => grade.successes <= successes).sort((a, b) => b.successes - a.successes);
  return [challengeEnded({ name, successes, length, grade: best?.name })];
}
