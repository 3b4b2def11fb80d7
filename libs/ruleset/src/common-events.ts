import { defineEvent, eventMatcher } from './event.js';
import { CharacterId, Int, Name } from './fields/decorators.js';
import { msg } from './locales/index.js';
import { OneCharacter } from './shorthand.js';
import { listed, type Words } from './words.js';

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
  words: ({ character }, { name }) => msg('{character} takes no damage.', { character: name(character) }),
});

export const HOUR = 60;
export const DAY = 24 * HOUR;

/** "2 days and 3 hours". */
export function duration(minutes: number): Words {
  const [days, hours, rest] = [Math.floor(minutes / DAY), Math.floor((minutes % DAY) / HOUR), minutes % HOUR];
  const parts: Words[] = [];
  if (days > 0) parts.push(msg('{days, plural, one {# day} other {# days}}', { days }));
  if (hours > 0) parts.push(msg('{hours, plural, one {# hour} other {# hours}}', { hours }));
  if (rest > 0 || minutes === 0)
    parts.push(msg('{minutes, plural, one {# minute} other {# minutes}}', { minutes: rest }));
  return listed(parts);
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
  words: ({ minutes }) => msg('Time passes: {duration}.', { duration: duration(minutes) }),
  minor: true,
});
