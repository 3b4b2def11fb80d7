import { Damage, damageAvoided, Flag, type GameEvent, listed, nameKey, type Words } from '#ruleset';
import { event, onCharacter, type Person, type Play, say } from '../game.js';
import { conditionsOf, deathLine, insanityLine, isDead } from './conditions.js';
import type { DamageKind, Track } from './severity.js';
import { changeTracks } from './tracks.js';

class DamageTaken extends Damage {
  declare track: Track;
  @Flag({ description: 'Madness from casting a spell.' }) stress?: boolean;
}

export function pointsOf(track: Track, amount: number): Words {
  const points = amount === 1 ? '1 punto' : `${amount} punti`;
  if (track === 'stun') return say(`${amount} stun`, `${points} di stordimento`);
  if (track === 'madness') return say(`${amount} madness`, `${points} di pazzia`);
  return amount === 1 ? say('1 wound', '1 ferita') : say(`${amount} wounds`, `${amount} ferite`);
}

export const damageTaken = event({
  type: 'DamageTaken',
  data: DamageTaken,
  evolve: onCharacter((person, { track, amount, stress }, state) =>
    changeTracks(state, person, () => (person[track] += amount), stress),
  ),
  words({ character, track, amount, stress }, { name }) {
    const points = pointsOf(track, amount);
    return {
      en: `${name(character)} takes ${points.en}${stress ? ' from the strain' : ''}.`,
      it: `${name(character)} subisce ${points.it}${stress ? ' per lo sforzo' : ''}.`,
    };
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

function shrugsOff({ talents }: Person, source = ''): boolean {
  return talents.some(({ woundedOnlyBy }) => woundedOnlyBy && !woundedOnlyBy.map(nameKey).includes(nameKey(source)));
}

function explainConditions(play: Play, before: Person, taken: GameEvent): void {
  play.explain([before], () => {
    const had = conditionsOf(before);
    const gained = conditionsOf(play.from([taken]).character(before.id)).filter((each) => !had.includes(each));
    if (gained.length === 0) return undefined;
    const words = listed(gained.map((condition) => play.label(condition)));
    return {
      en: `${before.name} is now: ${words.en.toLowerCase()}`,
      it: `Nuove condizioni di ${before.name}: ${words.it.toLowerCase()}`,
    };
  });
}

/** Damage on one track, as the victim's nature and luck leave it. No event when none is left. */
export function harm(play: Play, id: string, dealtOn: Track, dealt: number, cause: Cause = {}): GameEvent[] {
  const victim = play.character(id);
  const track = dealtOn === 'wounds' && shrugsOff(victim, cause.source) ? 'stun' : dealtOn;
  if (dealt <= 0 || (track === 'stun' && victim.traits.includes('noStun'))) return [];
  const amount = play.twist[sparing(track, id)] ? Math.min(dealt, bearable(victim, track)) : dealt;
  if (track !== dealtOn)
    play.explain([victim], say('A talent turns the wounds to stun', 'Un talento muta le ferite in stordimento'));
  if (amount < dealt)
    play.explain([victim], say(`Luck cuts ${dealt} to ${amount}`, `La fortuna riduce ${dealt} a ${amount}`));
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
    play.explain([target], {
      en: `Armour stops ${stopped} of ${dealt}, leaving ${amount}`,
      it: `L’armatura ferma ${stopped} su ${dealt}: resta ${amount}`,
    });
  }
  if (kind !== 'mixed') return orUnharmed(target.id, harm(play, target.id, kind, amount, blow));
  const odd = graze ? 0 : play.dice.odd(`split${suffix}`, amount, roller).total;
  const wounds = harm(play, target.id, 'wounds', odd, blow);
  return orUnharmed(target.id, [...wounds, ...harm(play.from(wounds), target.id, 'stun', amount - odd, blow)]);
}
