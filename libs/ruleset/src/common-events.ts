import { defineEvent, eventMatcher } from './event.js';
import { CharacterId, Int, Name } from './fields/decorators.js';
import { OneCharacter } from './shorthand.js';
import { counted, listed, type Words } from './words.js';

// Reports read these three by name and field. Each game extends the shape and defines the event itself.

export class Damage {
  @CharacterId() character!: string;
  @Name() track!: string;
  @Int({ min: 1, max: Number.MAX_SAFE_INTEGER }) amount!: number;
  @CharacterId({ optional: true }) attacker?: string;
}

class Trial {
  /** The profession, skill, trait or attribute that was tested. */
  @Name({ optional: true }) skill?: string;
  @Int({ min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER, optional: true }) result?: number;
  /** What the result had to beat, reach or stay under. */
  @Int({ min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER, optional: true }) difficulty?: number;
}

export class TestResult extends Trial {
  @CharacterId() character!: string;
  @Name({ optional: true }) outcome?: string;
  /** How an open test went, which has no outcome. */
  @Name({ optional: true }) grade?: string;
}

export class AttackResult extends Trial {
  @CharacterId() attacker!: string;
  @CharacterId() target!: string;
  @Name() outcome!: string;
}

export const anyDamageTaken = eventMatcher<Damage>('DamageTaken');
export const anyTestResolved = eventMatcher<TestResult>('TestResolved');
export const anyAttackResolved = eventMatcher<AttackResult>('AttackResolved');

/** A hit or a mishap that deals nothing, since a `DamageTaken` is never 0. A game that emits it lists it. */
export const damageAvoided = defineEvent({
  type: 'DamageAvoided',
  data: OneCharacter,
  words: ({ character }, { name }) => ({
    en: `${name(character)} takes no damage.`,
    it: `${name(character)} non subisce danni.`,
  }),
});

export const HOUR = 60;
export const DAY = 24 * HOUR;

/** "2 days and 3 hours". */
export function duration(minutes: number): Words {
  const units: [number, Words, Words][] = [
    [Math.floor(minutes / DAY), { en: 'day', it: 'giorno' }, { en: 'days', it: 'giorni' }],
    [Math.floor((minutes % DAY) / HOUR), { en: 'hour', it: 'ora' }, { en: 'hours', it: 'ore' }],
    [minutes % HOUR, { en: 'minute', it: 'minuto' }, { en: 'minutes', it: 'minuti' }],
  ];
  const shown = minutes === 0 ? units.slice(-1) : units.filter(([count]) => count > 0);
  return listed(
    shown.map(([count, one, many]) => ({ en: counted(count, one.en, many.en), it: counted(count, one.it, many.it) })),
  );
}

class Lapse {
  @Int({ min: 0, max: Number.MAX_SAFE_INTEGER }) minutes!: number;
}

/** Any rule that takes game time (rest, training, travel) emits this. */
export const timeAdvanced = defineEvent({
  type: 'TimeAdvanced',
  data: Lapse,
  evolve(state, { minutes }) {
    state.clock += minutes;
  },
  words: ({ minutes }) => ({
    en: `Time passes: ${duration(minutes).en}.`,
    it: `Passa il tempo: ${duration(minutes).it}.`,
  }),
  minor: true,
});
