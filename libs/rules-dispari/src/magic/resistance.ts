import { Int, OneCharacter, OneOf } from '#ruleset';
import { event, say } from '../game.js';
import type { Outcome } from '../rolls/resolved.js';

const ENDINGS = {
  success: say('resists the spell', 'resiste all’incantesimo'),
  tie: say('partly resists the spell', 'resiste in parte all’incantesimo'),
  failure: say('fails to resist the spell', 'non resiste all’incantesimo'),
};

class Resistance extends OneCharacter {
  @Int({ min: 0 }) result!: number;
  @Int({ min: 0 }) difficulty!: number;
  @OneOf(Object.keys(ENDINGS)) outcome!: Outcome;
}

export const resistanceRolled = event({
  type: 'ResistanceRolled',
  data: Resistance,
  words: ({ character, result, difficulty, outcome }, { name }) => ({
    en: `${name(character)} ${ENDINGS[outcome].en} (${result} against ${difficulty}).`,
    it: `${name(character)} ${ENDINGS[outcome].it} (${result} contro ${difficulty}).`,
  }),
});
