import { OneCharacter } from '#ruleset';
import { type Effects, event, onCharacter } from '../game.js';
import { msg } from '../locales/index.js';

export function noEffects(): Effects {
  return { lostTurns: [], nextRoll: 0, eyes: [], countered: false };
}

/** An exchange that the character was in has ended. */
export function wearOff(effects: Effects): void {
  effects.countered = false;
  if (effects.eyes.length > 0) effects.eyes = effects.eyes.map((left) => left - 1).filter((left) => left > 0);
}

export const penaltyPaid = event({
  type: 'PenaltyPaid',
  data: OneCharacter,
  evolve: onCharacter(({ effects }) => {
    effects.nextRoll = 0;
  }),
  words: ({ character }, { name }) =>
    msg('{character} has paid the penalty on the next roll.', { character: name(character) }),
  minor: true,
});

export const turnLost = event({
  type: 'TurnLost',
  data: OneCharacter,
  evolve: onCharacter(({ effects }) => void effects.lostTurns.shift()),
  words: ({ character }, { name }) => msg('{character} loses the turn.', { character: name(character) }),
});

export const caughtOffBalance = event({
  type: 'CaughtOffBalance',
  data: OneCharacter,
  evolve: onCharacter(({ effects }) => {
    effects.countered = true;
  }),
  words: ({ character }, { name }) =>
    msg('{character} will react at -1 in the next exchange.', { character: name(character) }),
});
