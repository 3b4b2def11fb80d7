import { copy, lowerCase, Nested, OneOf, refuse, refuseSelfTarget } from '#ruleset';
import { type DispariState, event, type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { Attempt, playersOn } from '../rolls/attempt.js';
import { prepare } from '../rolls/effort.js';
import { opposedTest } from '../rolls/opposed.js';
import { Chase, ChasePair, DISTANCES } from '../state.js';
import { tire } from './fatigue.js';

const STEPS = ['caught', ...DISTANCES, 'escaped'] as const;
const MOVES = { success: -1, tie: 0, failure: 1 };

class RunChase {
  @Nested(Attempt) pursuer!: Attempt;
  @Nested(Attempt) quarry!: Attempt;
}

class Gap extends ChasePair {
  @OneOf(STEPS) distance!: (typeof STEPS)[number];
}

const between =
  (pair: ChasePair) =>
  (chase: ChasePair): boolean =>
    chase.pursuer === pair.pursuer && chase.quarry === pair.quarry;

function drop({ game }: DispariState, pair: ChasePair): void {
  game.chases = game.chases.filter((chase) => !between(pair)(chase));
}

function chaseOf(play: Play, pair: ChasePair): Chase {
  const [pursuer, quarry] = [play.character(pair.pursuer), play.character(pair.quarry)];
  return (
    play.state.game.chases.find(between(pair)) ??
    refuse(
      'no-chase',
      [],
      msg('{pursuer} is not chasing {quarry}. Start a chase first.', { pursuer: pursuer.name, quarry: quarry.name }),
    )
  );
}

export const chaseStarted = event({
  type: 'ChaseStarted',
  data: Chase,
  evolve(state, chase) {
    drop(state, chase);
    state.game.chases.push(copy(chase));
  },
  words: ({ pursuer, quarry, distance }, { name, label }) =>
    msg('{pursuer} chases {quarry}, at {distance} distance.', {
      pursuer: name(pursuer),
      quarry: name(quarry),
      distance: lowerCase(label(distance)),
    }),
});

export const startChase = rule({
  type: 'StartChase',
  label: msg('Start a chase'),
  data: Chase,
  decide(play, chase) {
    refuseSelfTarget(play.character(chase.pursuer), play.character(chase.quarry));
    if (chase.riding) play.character(chase.riding);
    play.limit(
      !play.state.game.chases.some(between(chase)),
      'chase-running',
      [],
      msg('This chase is on already. Run it or end it first.'),
    );
    return [chaseStarted(chase)];
  },
});

export const chaseAdvanced = event({
  type: 'ChaseAdvanced',
  data: Gap,
  evolve(state, gap) {
    const chase = state.game.chases.find(between(gap));
    if (gap.distance === 'caught' || gap.distance === 'escaped') drop(state, gap);
    else if (chase) chase.distance = gap.distance;
  },
  words({ pursuer, quarry, distance }, { name, label }) {
    if (distance === 'caught')
      return msg('{pursuer} catches {quarry}.', { pursuer: name(pursuer), quarry: name(quarry) });
    if (distance === 'escaped') return msg('{quarry} escapes.', { quarry: name(quarry) });
    return msg('The distance is {distance}.', { distance: lowerCase(label(distance)) });
  },
  turningPoint: ({ distance }) => distance === 'caught' || distance === 'escaped',
});

export const runChase = rule({
  type: 'RunChase',
  label: msg('Chase round'),
  data: RunChase,
  rolls: ['pursuer', 'quarry', 'fatigue'],
  player: ({ pursuer, quarry }, state) => playersOn(state, pursuer, quarry),
  decide(play, data) {
    const pair = { pursuer: data.pursuer.character, quarry: data.quarry.character };
    const { distance, byMuscle, riding } = chaseOf(play, pair);
    const pursuer = prepare(play, data.pursuer, { characteristic: 'des' });
    const quarry = prepare(play, data.quarry, { characteristic: 'des', role: 'reaction' });
    const { events, outcome } = opposedTest(play, pursuer, quarry, ['pursuer', 'quarry']);
    const runners = [pursuer.who, quarry.who].filter(({ id }) => byMuscle && id !== riding);
    return [
      ...events,
      chaseAdvanced({ ...pair, distance: STEPS[STEPS.indexOf(distance) + MOVES[outcome]]! }),
      ...runners.flatMap((who) => tire(play, who, `fatigue:${who.id}`, { level: 'moderate', withArmour: true })),
    ];
  },
});

export const chaseEnded = event({
  type: 'ChaseEnded',
  data: ChasePair,
  evolve: drop,
  words: ({ pursuer, quarry }, { name }) =>
    msg('{pursuer} stops chasing {quarry}.', { pursuer: name(pursuer), quarry: name(quarry) }),
});

export const endChase = rule({
  type: 'EndChase',
  label: msg('Give up a chase'),
  data: ChasePair,
  player: ({ pursuer }) => [pursuer],
  decide(play, pair) {
    chaseOf(play, pair);
    return [chaseEnded(pair)];
  },
});
