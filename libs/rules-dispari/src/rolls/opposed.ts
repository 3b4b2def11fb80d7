import { type GameEvent, Nested, refuseSelfTarget } from '#ruleset';
import { practise } from '../experience/practice.js';
import { type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { FreeAttempt, playerAgainst } from './attempt.js';
import { type Effort, prepare, resultOf, spreadOf } from './effort.js';
import { type Outcome, outcomeOf, testResolved } from './resolved.js';

type RollNames = readonly [actor: string, opponent: string];

interface Contest {
  result: number;
  opposition: number;
  /** For the actor. */
  outcome: Outcome;
  /** What both sides spent, and the winner's experience. */
  events: GameEvent[];
}

/** Both roll, and the higher wins. */
export function contest(play: Play, actor: Effort, opponent: Effort, [mine, theirs]: RollNames): Contest {
  refuseSelfTarget(actor.who, opponent.who);
  play.odds([actor.who, opponent.who], (kept) => spreadOf(actor, kept(mine)).against(spreadOf(opponent, kept(theirs))));
  const [result, opposition] = [resultOf(play, mine, actor), resultOf(play, theirs, opponent)];
  const outcome = outcomeOf(result, opposition);
  const learnt = outcome === 'tie' ? [] : practise(play, outcome === 'success' ? actor : opponent);
  return { result, opposition, outcome, events: [...actor.costs, ...opponent.costs, ...learnt] };
}

export function opposedTest(
  play: Play,
  actor: Effort,
  opponent: Effort,
  names: RollNames = ['test', 'opponent'],
): Contest {
  const { events, ...scores } = contest(play, actor, opponent, names);
  const sides = { character: actor.who.id, opponent: opponent.who.id };
  return {
    ...scores,
    events: [...events, testResolved({ ...sides, skill: actor.skill, pool: actor.dice, ...scores })],
  };
}

class RollOpposedTest {
  @Nested(FreeAttempt) actor!: FreeAttempt;
  @Nested(FreeAttempt) opponent!: FreeAttempt;
}

export const rollOpposedTest = rule({
  type: 'RollOpposedTest',
  label: msg('Opposed test'),
  data: RollOpposedTest,
  rolls: ['test', 'opponent'],
  player: ({ actor, opponent }, state) => playerAgainst(state, actor, opponent),
  decide: (play, { actor, opponent }) =>
    opposedTest(
      play,
      prepare(play, actor, { characteristic: actor.characteristic }),
      prepare(play, opponent, { characteristic: opponent.characteristic, role: 'reaction' }),
    ).events,
});
