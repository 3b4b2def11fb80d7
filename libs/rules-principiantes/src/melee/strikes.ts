import { Flag, type GameEvent, listed, OneOf, OneCharacter, type Words } from '#ruleset';
import { event, onCharacter } from '../game.js';
import { msg } from '../locales/index.js';

export const STRIKES = ['stomach', 'lowBlow', 'eyes', 'neck', 'ears'] as const;
export type Strike = (typeof STRIKES)[number];

const EYES_EXCHANGES = 2;

export interface Hit {
  /** After penalties. */
  d10: number;
  /** The face of the attacker's damage die, before any penalty. */
  d4: number;
  /** By a d10 of 9-10 or a reaction of 1. */
  direct: boolean;
  critical: boolean;
  damage: number;
}

class Struck extends OneCharacter {
  @OneOf(STRIKES) strike!: Strike;
  @Flag() losesTurn?: boolean;
  @Flag() falls?: boolean;
  @Flag({ description: '-1 on the next roll.' }) dazed?: boolean;
  @Flag({ description: '-1 on every die of the next two exchanges.' }) blinded?: boolean;
}

type Effect = Omit<Struck, 'character' | 'strike'>;

const EFFECTS: Record<Strike, (hit: Hit) => Effect | false> = {
  stomach: ({ critical, damage }) => critical && damage > 0 && { losesTurn: true },
  lowBlow: ({ d10, d4 }) => d10 >= 4 && d4 === 4 && { losesTurn: true, dazed: true },
  eyes: () => ({ blinded: true }),
  neck: ({ critical, direct }) => (critical ? { falls: true, dazed: true } : direct && { dazed: true }),
  ears: ({ damage, d4 }) => damage > 0 && d4 >= 3 && { losesTurn: true },
};

const EFFECT_WORDS: [keyof Effect, Words][] = [
  ['losesTurn', msg('will lose a turn')],
  ['falls', msg('falls')],
  ['dazed', msg('has -1 on the next roll')],
  ['blinded', msg('has -1 for two exchanges')],
];

export const strikeLanded = event({
  type: 'StrikeLanded',
  data: Struck,
  evolve: onCharacter(({ effects }, { losesTurn, falls, dazed, blinded }) => {
    if (losesTurn || falls) effects.lostTurns.push(falls ? 'fall' : 'turn');
    if (dazed) effects.nextRoll++;
    if (blinded) effects.eyes.push(EYES_EXCHANGES);
  }),
  words(struck, { name, label }) {
    const effects = listed(EFFECT_WORDS.filter(([effect]) => struck[effect]).map(([, words]) => words));
    const [strike, who] = [label(struck.strike), name(struck.character)];
    return msg('{strike}: {who} {effects}.', { strike, who, effects });
  },
});

export function landStrike(character: string, strike: Strike | undefined, hit: Hit): GameEvent[] {
  const effect = strike && EFFECTS[strike](hit);
  return effect ? [strikeLanded({ character, strike, ...effect })] : [];
}
