import { Int, OneCharacter, OneOf } from '#ruleset';
import { event } from '../game.js';
import { msg } from '../locales/index.js';
import type { Outcome } from '../rolls/resolved.js';

const ENDINGS = {
  success: msg('resists the spell'),
  tie: msg('partly resists the spell'),
  failure: msg('fails to resist the spell'),
};

class Resistance extends OneCharacter {
  @Int({ min: 0 }) result!: number;
  @Int({ min: 0 }) difficulty!: number;
  @OneOf(Object.keys(ENDINGS)) outcome!: Outcome;
}

export const resistanceRolled = event({
  type: 'ResistanceRolled',
  data: Resistance,
  words: ({ character, result, difficulty, outcome }, { name }) =>
    msg('{character} {outcome} ({result} against {difficulty}).', {
      character: name(character),
      outcome: ENDINGS[outcome],
      result,
      difficulty,
    }),
});
