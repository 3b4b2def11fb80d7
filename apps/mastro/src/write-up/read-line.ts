import { PARTY } from '#ruleset';
import { msg } from '../locales/index.js';
import { Doubt } from './doubt.js';
import { readGain, readGiving, readPayment } from './handovers.js';
import { isHarm, readHarm, readHealing } from './harm.js';
import { readSum } from './money.js';
import { Phrase } from './phrase.js';
import { type Context, type Reading, type Shape } from './reading.js';
import { readRoll } from './rolls.js';
import { type Verb, VERBS } from './vocabulary.js';

/** A longer line is story. */
const LONGEST_LINE = 180;
/** In words. More than these before a verb are the start of a sentence, unless a character is called so. */
const LONGEST_UNKNOWN_NAME = 3;

const NO_SHAPE = new Doubt(msg('This is close to one of the lines that become entries, but is not one of them.'));

const SHAPES: Record<Verb, Shape> = {
  suffer: readHarm,
  lose: (who, rest, context) => {
    const sum = readSum(rest, context);
    const isMoney = sum && (who === PARTY || sum.rest.length < rest.length - 1);
    return (isMoney ? readPayment : readHarm)(who, rest, context);
  },
  heal: readHealing,
  pay: readPayment,
  give: readGiving,
  get: (who, rest, context) => (isHarm(rest, context) ? readHarm : readGain)(who, rest, context),
  roll: readRoll,
};

/** Reads a line as who, a verb, and the rest. */
export function readLine(text: string, context: Context): Reading {
  if (text.length > LONGEST_LINE || text.endsWith('?')) return undefined;
  // "50gp" and "4hp" are two words, and "2d6" is one.
  const line = Phrase.of(text.replace(/(?<=^|\s)(\d+)(?=(?!dd|df)\p{L}{2,}(?![\p{L}\d]))/giu, '$1 '));
  let doubt: Doubt | undefined;
  for (let at = 1; at < line.length; at++) {
    for (const [verb, shape] of Object.entries(SHAPES)) {
      const rest = line.slice(at).after(VERBS[verb as Verb]);
      if (!rest) continue;
      const name = line.slice(0, at);
      const who = context.cast.find(name);
      if (typeof who === 'string') {
        const reading = shape(who, rest, context);
        if (reading) return reading;
        if (rest.slice(0, 3).keys.some((key) => /^\d/.test(key))) doubt ??= NO_SHAPE;
      } else if ((who ?? at <= LONGEST_UNKNOWN_NAME) && shape('', rest, context)) {
        doubt ??= who ?? context.cast.unknown(name);
      }
    }
  }
  return doubt;
}
