import { CharacterId, Flag, listed, Nothing, OneOf, refuse, type Scene, type GameState } from '#ruleset';
import { standing } from '../characters/figures.js';
import { type Chase, event, type Hero, rule, type Runner, type SavagePlay, type SavageWorlds } from '../game.js';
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
  play.limit(value > 2, 'out-of-range', [], {
    en: `In a chase ${hero.name} needs a card above a 2 to attack.`,
    it: `In un inseguimento a ${hero.name} serve una carta più alta del 2 per attaccare.`,
  });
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
    const { en, it } = listed(pursuers.map(name));
    return {
      en: `A chase begins: ${name(fugitive)} runs${en && ` from ${en}`}.`,
      it: `Comincia un inseguimento: ${name(fugitive)} fugge${it && ` da ${it}`}.`,
    };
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
  words: ({ escaped }) =>
    escaped
      ? { en: 'The chase ends in an escape.', it: 'L’inseguimento finisce: la fuga è riuscita.' }
      : { en: 'The chase is over.', it: 'L’inseguimento è finito.' },
  turningPoint: () => true,
});

export function runningChase({ state }: SavagePlay): Chase {
  return (
    state.game.chase ??
    refuse('no-chase', [], { en: 'No chase is under way.', it: 'Non c’è un inseguimento in corso.' })
  );
}

export const startChase = rule({
  type: 'StartChase',
  label: { en: 'Start a chase', it: 'Inizia un inseguimento' },
  data: Pursuit,
  decide(play, { fugitive, pursuers = [], length = 'standard' }) {
    if (play.state.game.chase)
      refuse('chase-running', [], {
        en: 'A chase is under way. End it first.',
        it: 'C’è un inseguimento in corso. Prima chiudilo.',
      });
    [fugitive, ...pursuers].forEach((id) => standing(play, id));
    return [chaseStarted({ fugitive, pursuers: pursuers.filter((id) => id !== fugitive), length })];
  },
});

export const endChase = rule({
  type: 'EndChase',
  label: { en: 'End the chase', it: 'Chiudi l’inseguimento' },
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
    note: {
      en: `A chase. The fugitive’s red cards: ${redCards}.`,
      it: `Inseguimento. Carte rosse di chi fugge: ${redCards}.`,
    },
    combatants: chase.runners.map(({ character, card }) => ({ character, initiative: card })),
    pending: [],
  };
}
