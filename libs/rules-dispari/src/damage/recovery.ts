import { CharacterId, Flag, HOUR, Int, OneCharacter, OneOf, refuse } from '#ruleset';
import { MEANWHILE, MONTH, timeTaken, WEEK } from '../clock.js';
import { type DispariState, event, onCharacter, type Person, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { playerOf } from '../refusals.js';
import { checkCanAct } from '../rolls/effort.js';
import { faintingLine, isDead, painOf } from './conditions.js';
import { pointsOf } from './harm.js';
import { type Track, TRACKS } from './severity.js';
import { changeTracks } from './tracks.js';

const PERIODS = { wounds: WEEK, stun: HOUR, madness: MONTH };

class OnTrack extends OneCharacter {
  @OneOf(TRACKS) track!: Track;
}

class Recover extends OnTrack {
  @Int({ min: 1, default: 1 }) periods?: number;
  @Flag() care?: boolean;
  @Flag(MEANWHILE) meanwhile?: boolean;
}

class Recovery extends OnTrack {
  @Int({ min: 0, max: Number.MAX_SAFE_INTEGER }) amount!: number;
}

class Waking extends OneCharacter {
  @CharacterId({ optional: true, description: 'Who wakes them; a player must say.' }) by?: string;
}

export function checkAlive(person: Person): void {
  if (!isDead(person)) return;
  refuse(
    'dead',
    [person],
    msg('{person} is dead. Only luck or a correction by the GM can undo that.', { person: person.name }),
  );
}

export function regain(person: Person, { track, amount }: Recovery, state: DispariState): void {
  changeTracks(state, person, () => (person[track] = Math.max(0, person[track] - amount)));
}

export const recovered = event({
  type: 'Recovered',
  data: Recovery,
  evolve: onCharacter(regain),
  words({ character, track, amount }, { name }) {
    const [who, points] = [name(character), pointsOf(track, amount)];
    if (amount === 0) return msg('{who} rests, and is no better.', { who });
    return msg('{who} rests, and recovers up to {points}.', { who, points });
  },
});

export const recover = rule({
  type: 'Recover',
  label: msg('Rest and recover'),
  data: Recover,
  rolls: ['recovery'],
  decide(play, data) {
    const { character, track, periods = 1 } = data;
    const person = play.character(character);
    checkAlive(person);
    const key = track === 'madness' ? 'ego' : 'cor';
    const most = periods * person.characteristics[key];
    const isSure = track === 'stun' ? person.fainted : data.care;
    const sum = `${periods} × ${key.toUpperCase()} ${person.characteristics[key]} = ${most}`;
    play.explain(
      [person],
      isSure ? msg('Recovery: {sum}, with no roll', { sum }) : msg('Recovery: {sum} odd dice', { sum }),
    );
    const amount = isSure ? most : play.dice.odd('recovery', most, person).total;
    return [recovered({ character, track, amount }), ...timeTaken(periods * PERIODS[track], data)];
  },
});

export const characterWoken = event({
  type: 'CharacterWoken',
  data: Waking,
  evolve: onCharacter((person, _data, state) => changeTracks(state, person, () => delete person.fainted)),
  words: ({ character, by }, { name }) =>
    by
      ? msg('{by} brings {character} round.', { by: name(by), character: name(character) })
      : msg('{character} comes round.', { character: name(character) }),
});

export const wakeCharacter = rule({
  type: 'WakeCharacter',
  label: msg('Wake'),
  data: Waking,
  player: ({ by }, state) => by !== undefined && playerOf(state, by),
  decide(play, data) {
    const person = play.character(data.character);
    const { name } = person;
    checkAlive(person);
    if (data.by) checkCanAct(play, play.character(data.by));
    if (!person.fainted) refuse('not-unconscious', [person], msg('{name} is awake already.', { name }));
    const [pain, line] = [painOf(person), faintingLine(person)];
    if (pain >= line) {
      refuse(
        'too-hurt-to-wake',
        [person],
        msg(
          '{name} has {pain} in wounds and stun, and cannot wake until that is below {line}. Rest or first aid can help.',
          { name, pain, line },
        ),
      );
    }
    return [characterWoken(data)];
  },
});
