import { Damage, damageAvoided, Flag, type GameEvent, listed, lowerCase, type Words } from '#ruleset';
import { event, onCharacter, type Person, type Play } from '../game.js';
import { msg } from '../locales/index.js';
import { sameNameKey } from '../names.js';
import { conditionsOf, deathLine, insanityLine, isDead } from './conditions.js';
import type { DamageKind, Track } from './severity.js';
import { changeTracks } from './tracks.js';

class DamageTaken extends Damage {
  declare track: Track;
  @Flag({ description: 'Madness from casting a spell.' }) stress?: boolean;
}

export function pointsOf(track: Track, amount: number): Words {
  if (track === 'stun') return msg('{amount} stun', { amount });
  if (track === 'madness') return msg('{amount} madness', { amount });
  return msg('{amount, plural, one {# wound} other {# wounds}}', { amount });
}

export const damageTaken = event({
  type: 'DamageTaken',
  data: DamageTaken,
  evolve: onCharacter((person, { track, amount, stress }, state) =>
    changeTracks(state, person, () => (person[track] += amount), stress),
  ),
  words({ character, track, amount, stress }, { name }) {
    const points = pointsOf(track, amount);
    return stress
      ? msg('{character} takes {points} from the strain.', { character: name(character), points })
      : msg('{character} takes {points}.', { character: name(character), points });
  },
});

export const DEADLY_TRACKS = ['wounds', 'madness'] as const;

/** The most that someone can take on a track without dying or going insane of it. */
export function bearable(person: Person, track: Track): number {
  if (track === 'wounds' && !isDead(person)) return deathLine(person) - 1 - person.wounds;
  if (track !== 'madness' || person.insane) return Infinity;
  return Math.max(0, insanityLine(person) - 1 - person.madness - person.cyberpsychosis);
}

/** The key in a twist which says that luck stops this track short of its end. */
export const sparing = (track: Track, id: string): string => `spared:${track}:${id}`;

export interface Cause {
  attacker?: string;
  source?: string;
  stress?: boolean;
}

function shrugsOff({ version }: Play, { talents }: Person, source = ''): boolean {
  const keyOf = (name: string): string => sameNameKey(name, version);
  return talents.some(({ woundedOnlyBy }) => woundedOnlyBy && !woundedOnlyBy.map(keyOf).includes(keyOf(source)));
}

function explainConditions(play: Play, before: Person, taken: GameEvent): void {
  play.explain([before], () => {
    const had = conditionsOf(before);
    const gained = conditionsOf(play.from([taken]).character(before.id)).filter((each) => !had.includes(each));
    if (gained.length === 0) return undefined;
    const words = listed(gained.map((condition) => play.label(condition)));
    return msg('{who} is now: {conditions}', { who: before.name, conditions: lowerCase(words) });
  });
}

/** Damage on one track, as the victim's nature and luck leave it. No event when none is left. */
export function harm(play: Play, id: string, dealtOn: Track, dealt: number, cause: Cause = {}): GameEvent[] {
  const victim = play.character(id);
  const track = dealtOn === 'wounds' && shrugsOff(play, victim, cause.source) ? 'stun' : dealtOn;
  if (dealt <= 0 || (track === 'stun' && victim.traits.includes('noStun'))) return [];
  const amount = play.twist[sparing(track, id)] ? Math.min(dealt, bearable(victim, track)) : dealt;
  if (track !== dealtOn) play.explain([victim], msg('A talent turns the wounds to stun'));
  if (amount < dealt) play.explain([victim], msg('Luck cuts {dealt} to {amount}', { dealt, amount }));
  if (amount === 0) return [];
  const taken = damageTaken({ character: id, track, amount, attacker: cause.attacker, stress: cause.stress });
  explainConditions(play, victim, taken);
  return [taken];
}

export function orUnharmed(character: string, events: GameEvent[]): GameEvent[] {
  return events.length > 0 ? events : [damageAvoided({ character })];
}

export interface Blow extends Cause {
  attacker: string;
  kind: DamageKind;
  amount: number;
  graze: boolean;
  /** What armour takes off. */
  stopped?: number;
  /** The end of the rolls' names, where a command has several targets. */
  suffix?: string;
}

/** A weapon's or a spell's damage: the graze is rolled, armour comes off, and what is mixed is split. */
export function land(play: Play, target: Person, blow: Blow): GameEvent[] {
  const { kind, graze, stopped = 0, suffix = '' } = blow;
  const roller = { id: blow.attacker };
  const dealt = graze ? play.dice.odd(`graze${suffix}`, blow.amount, roller).total : blow.amount;
  const amount = Math.max(0, dealt - stopped);
  if (stopped > 0) {
    play.explain([target], msg('Armour stops {stopped} of {dealt}, leaving {amount}', { stopped, dealt, amount }));
  }
  if (kind !== 'mixed') return orUnharmed(target.id, harm(play, target.id, kind, amount, blow));
  const odd = graze ? 0 : play.dice.odd(`split${suffix}`, amount, roller).total;
  const wounds = harm(play, target.id, 'wounds', odd, blow);
  return orUnharmed(target.id, [...wounds, ...harm(play.from(wounds), target.id, 'stun', amount - odd, blow)]);
}
