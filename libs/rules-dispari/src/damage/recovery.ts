import { CharacterId, Flag, HOUR, Int, OneCharacter, OneOf, refuse } from '#ruleset';
import { MEANWHILE, MONTH, timeTaken, WEEK } from '../clock.js';
import { event, onCharacter, type Person, rule, say } from '../game.js';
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
  refuse('dead', [person], {
    en: `${person.name} is dead. Only luck or a correction by the GM can undo that.`,
    it: `${person.name} non è più in vita. Possono rimediare solo la fortuna o una correzione del master.`,
  });
}

export const recovered = event({
  type: 'Recovered',
  data: Recovery,
  evolve: onCharacter((person, { track, amount }, state) =>
    changeTracks(state, person, () => (person[track] = Math.max(0, person[track] - amount))),
  ),
  words({ character, track, amount }, { name }) {
    const [who, points] = [name(character), pointsOf(track, amount)];
    if (amount === 0) return say(`${who} rests, and is no better.`, `${who} riposa, senza migliorare.`);
    return say(`${who} rests, and recovers up to ${points.en}.`, `${who} riposa e recupera fino a ${points.it}.`);
  },
});

export const recover = rule({
  type: 'Recover',
  label: say('Rest and recover', 'Riposa e recupera'),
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
    play.explain([person], {
      en: `Recovery: ${sum}${isSure ? ', with no roll' : ' odd dice'}`,
      it: `Recupero: ${sum}${isSure ? ', senza tirare' : ' dadi dispari'}`,
    });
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
      ? say(`${name(by)} brings ${name(character)} round.`, `${name(by)} fa rinvenire ${name(character)}.`)
      : say(`${name(character)} comes round.`, `${name(character)} riprende i sensi.`),
});

export const wakeCharacter = rule({
  type: 'WakeCharacter',
  label: say('Wake', 'Fai rinvenire'),
  data: Waking,
  player: ({ by }, state) => by !== undefined && playerOf(state, by),
  decide(play, data) {
    const person = play.character(data.character);
    const { name } = person;
    checkAlive(person);
    if (data.by) checkCanAct(play, play.character(data.by));
    if (!person.fainted)
      refuse('not-unconscious', [person], say(`${name} is awake already.`, `${name} è già cosciente.`));
    const [pain, line] = [painOf(person), faintingLine(person)];
    if (pain >= line) {
      refuse('too-hurt-to-wake', [person], {
        en: `${name} has ${pain} in wounds and stun, and cannot wake until that is below ${line}. Rest or first aid can help.`,
        it: `${name} ha ${pain} tra ferite e stordimento, e non rinviene finché non scende sotto ${line}. Servono riposo o pronto soccorso.`,
      });
    }
    return [characterWoken(data)];
  },
});
