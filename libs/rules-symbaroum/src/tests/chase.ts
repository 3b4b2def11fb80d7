import { CharacterId, Flag, type GameEvent, Int, OneCharacter, OneOf, refuse } from '#ruleset';
import { actor } from '../characters/conditions.js';
import { painThreshold } from '../characters/figures.js';
import { MOV } from '../characters/shapes.js';
import { event, type Hero, type Playing, rule, type SymbaroumState } from '../game.js';
import { msg } from '../locales/index.js';
import type { Chase } from '../story.js';
import { BY_THE_GM, checkSides, type Outcome, OUTCOMES, resolveTest, type Test, testResolved } from './test.js';

const DECISIVE = 3;

/** Seen from the one who rolls. */
class Sides extends OneCharacter {
  @CharacterId() opponent!: string;
  @Flag({ description: 'The character is the pursuer, and not the one who flees.' }) pursuing?: boolean;
}

function roles({ character, opponent, pursuing }: Sides): [pursuer: string, quarry: string] {
  return pursuing ? [character, opponent] : [opponent, character];
}

function dropChase({ game }: SymbaroumState, character: string): void {
  game.chases = game.chases.filter((chase) => chase.character !== character);
}

const lengthened = (streak: number, won: boolean): number => (won ? Math.max(0, streak) + 1 : Math.min(0, streak) - 1);

export const chaseStarted = event({
  type: 'ChaseStarted',
  data: Sides,
  evolve(state, sides) {
    dropChase(state, sides.character);
    state.game.chases.push({ ...sides, turns: 0, streak: 0 });
  },
  words(sides, { name }) {
    const [pursuer, quarry] = roles(sides).map(name);
    return msg('{pursuer} chases {quarry}.', { pursuer, quarry });
  },
});

export const startChase = rule({
  type: 'StartChase',
  label: msg('Start a chase'),
  data: Sides,
  decide(play, { pursuing = false, ...named }) {
    const [one, other] = [actor(play, named.character), actor(play, named.opponent)];
    checkSides([one], [other]);
    const turned = { character: other.id, opponent: one.id, pursuing: !pursuing };
    return [chaseStarted(one.kind === 'npc' && other.kind === 'pc' ? turned : { ...named, pursuing })];
  },
});

class Leg extends OneCharacter {
  @Flag({ optional: false }) won!: boolean;
}

export const chaseAdvanced = event({
  type: 'ChaseAdvanced',
  data: Leg,
  evolve({ game }, { character, won }) {
    const chase = game.chases.find((each) => each.character === character);
    if (!chase) return;
    chase.turns += 1;
    chase.streak = lengthened(chase.streak, won);
  },
  words: ({ character, won }, { name }) =>
    won
      ? msg('{character} gains ground.', { character: name(character) })
      : msg('{character} loses ground.', { character: name(character) }),
});

class Finish extends Sides {
  @Flag({ optional: false }) caught!: boolean;
}

export const chaseEnded = event({
  type: 'ChaseEnded',
  data: Finish,
  evolve: (state, { character }) => dropChase(state, character),
  words(finish, { name }) {
    const [pursuer, quarry] = roles(finish).map(name);
    return finish.caught
      ? msg('{pursuer} catches {quarry}.', { pursuer, quarry })
      : msg('{quarry} escapes from {pursuer}.', { quarry, pursuer });
  },
  turningPoint: () => true,
});

function decided({ character, opponent, pursuing = false }: Chase, won: boolean): GameEvent {
  return chaseEnded({ character, opponent, pursuing, caught: won === pursuing });
}

function chaseOf(play: Playing, { id, name }: Hero): Chase {
  const chase = play.state.game.chases.find(({ character }) => character === id);
  if (chase) return chase;
  refuse('no-chase', [], msg('{name} has no chase to roll for. The GM starts one first.', { name }));
}

class RollChase extends OneCharacter {
  @Int({ default: 0 }) modifier?: number;
  @OneOf(OUTCOMES, BY_THE_GM) outcome?: Outcome;
}

/** Quick against Quick + MOV. */
function raceOf(play: Playing, hero: Hero, rival: Hero, { modifier = 0, outcome }: RollChase): Test {
  const label = msg('Quick + MOV');
  const modifiers: Test['modifiers'] = [
    [play.label('mov'), play.settings.bothAddMov ? MOV[hero.body] : 0],
    [play.label('modifier'), modifier],
  ];
  const obstacle = { label, value: rival.attributes.quick + MOV[rival.body], of: [rival] };
  return { hero, attribute: 'quick', modifiers, obstacle, outcome };
}

export const rollChase = rule({
  type: 'RollChase',
  label: msg('Run a turn of the chase'),
  data: RollChase,
  rolls: ['endurance', 'test'],
  player: ({ character, outcome }) => !outcome && [character],
  decide(play, data) {
    const hero = actor(play, data.character);
    const chase = chaseOf(play, hero);
    const race = raceOf(play, hero, play.character(chase.opponent), data);
    const events: GameEvent[] = [];
    if (!data.outcome && chase.turns >= painThreshold(hero)) {
      const endurance = resolveTest(play, { hero, attribute: 'strong', roll: 'endurance' });
      events.push(testResolved(endurance));
      if (endurance.outcome === 'failure') return [...events, decided(chase, false)];
    }
    const tested = resolveTest(play, race);
    const won = tested.outcome === 'success';
    const isOver = Math.abs(lengthened(chase.streak, won)) >= DECISIVE;
    return [...events, testResolved(tested), isOver ? decided(chase, won) : chaseAdvanced({ character: hero.id, won })];
  },
});

export const abandonChase = rule({
  type: 'AbandonChase',
  label: msg('Give up the chase'),
  data: OneCharacter,
  player: ({ character }) => [character],
  decide: (play, { character }) => [decided(chaseOf(play, play.character(character)), false)],
});
