import { CharacterId, Flag, listed, Nothing, OneOf, refuse, type Scene, type GameState } from '#ruleset';
import { standing } from '../characters/figures.js';
import { type Chase, event, type Hero, rule, type Runner, type SavagePlay, type SavageWorlds } from '../game.js';
import { msg } from '../locales/index.js';
import type { TableSettings } from '../settings.js';
import { valueOf } from '../traits/cards.js';

const RED_CARDS = { short: 1, standard: 2, long: 4 };

/** Whether the fugitive's latest manoeuvre ends the chase. */
export function isOver({ length }: Chase, { rounds, redCards }: Runner, settings: TableSettings): boolean {
  if (!settings.chaseLength) return rounds >= (length === 'long' ? 10 : 5);
  return redCards >= RED_CARDS[length] && rounds >= 2;
}

export function runnerOf(state: GameState<SavageWorlds>, id: string): Runner | undefined {
  return state.game.chase?.runners.find(({ character }) => character === id);
}

/** The range that a runner's card sets; nothing for one who is in no chase. */
export function rangeInChase(play: SavagePlay, hero: Hero): 'short' | 'medium' | 'long' | undefined {
  const runner = runnerOf(play.state, hero.id);
  if (!runner) return undefined;
  const value = runner.card ? valueOf(runner.card) : 0;
  play.limit(
    value > 2,
    'out-of-range',
    [],
    msg('In a chase {hero} needs a card above a 2 to attack.', { hero: hero.name }),
  );
  return value <= 10 ? 'long' : value <= 12 ? 'medium' : 'short';
}

class Pursuit {
  @CharacterId() fugitive!: string;
  @CharacterId({ list: { max: 20, unique: true }, optional: true }) pursuers?: string[];
  @OneOf(Object.keys(RED_CARDS), { default: 'standard' }) length?: Chase['length'];
}

export const chaseStarted = event({
  type: 'ChaseStarted',
  data: Pursuit,
  evolve({ game }, { fugitive, pursuers = [], length = 'standard' }) {
    game.chase = {
      length,
      runners: [fugitive, ...pursuers].map((character) => ({ character, rounds: 0, redCards: 0 })),
    };
  },
  words({ fugitive, pursuers = [] }, { name }) {
    return pursuers.length > 0
      ? msg('A chase begins: {fugitive} runs from {pursuers}.', {
          fugitive: name(fugitive),
          pursuers: listed(pursuers.map(name)),
        })
      : msg('A chase begins: {fugitive} runs.', { fugitive: name(fugitive) });
  },
});

class Ending {
  @Flag({ description: 'The fugitive got away.' }) escaped?: boolean;
}

export const chaseEnded = event({
  type: 'ChaseEnded',
  data: Ending,
  evolve({ game }) {
    delete game.chase;
  },
  words: ({ escaped }) => (escaped ? msg('The chase ends in an escape.') : msg('The chase is over.')),
  turningPoint: () => true,
});

export function runningChase({ state }: SavagePlay): Chase {
  return state.game.chase ?? refuse('no-chase', [], msg('No chase is under way.'));
}

export const startChase = rule({
  type: 'StartChase',
  label: msg('Start a chase'),
  data: Pursuit,
  decide(play, { fugitive, pursuers = [], length = 'standard' }) {
    if (play.state.game.chase) refuse('chase-running', [], msg('A chase is under way. End it first.'));
    [fugitive, ...pursuers].forEach((id) => standing(play, id));
    return [chaseStarted({ fugitive, pursuers: pursuers.filter((id) => id !== fugitive), length })];
  },
});

export const endChase = rule({
  type: 'EndChase',
  label: msg('End the chase'),
  data: Nothing,
  decide(play) {
    runningChase(play);
    return [chaseEnded({})];
  },
});

export function chaseScene({ game: { chase } }: GameState<SavageWorlds>): Scene | undefined {
  if (!chase) return undefined;
  const { redCards } = chase.runners[0]!;
  return {
    round: Math.min(...chase.runners.map(({ rounds }) => rounds)) + 1,
    note: msg('A chase. The fugitive’s red cards: {redCards}.', { redCards }),
    combatants: chase.runners.map(({ character, card }) => ({ character, initiative: card })),
    pending: [],
  };
}
