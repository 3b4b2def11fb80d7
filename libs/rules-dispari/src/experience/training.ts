import { DAY, Flag, Int, isNpc, nearMiss, OneCharacter, OneOf, refuse } from '#ruleset';
import { type Characteristic, CHARACTERISTICS } from '../characters/figures.js';
import { MEANWHILE, MONTH, timeTaken, WEEK } from '../clock.js';
import { checkAlive } from '../damage/recovery.js';
import { changeTracks } from '../damage/tracks.js';
import { event, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { findCalled } from '../names.js';
import { playerOf } from '../refusals.js';
import { checkCanAct } from '../rolls/effort.js';
import { payLuck } from './luck.js';
import { InProfession, professionAdvanced } from './practice.js';

const PRICE_OF_A_POINT = 10;

class Train extends InProfession {
  @Int({ min: 0, default: 0, description: 'Each credit saves a month.' }) luck?: number;
  @Flag(MEANWHILE) meanwhile?: boolean;
}

class Training extends InProfession {
  @Int({ min: 1 }) days!: number;
}

class Raising extends OneCharacter {
  @OneOf(CHARACTERISTICS) characteristic!: Characteristic;
}

export const trainingCompleted = event({
  type: 'TrainingCompleted',
  data: Training,
  words: ({ character, profession, days }, { name, called }) =>
    msg('{character} trains in {profession} for {days} days.', {
      character: name(character),
      profession: called(profession),
      days,
    }),
});

export const train = rule({
  type: 'Train',
  label: msg('Train'),
  data: Train,
  secret: isNpc,
  decide(play, data) {
    const { character, luck = 0 } = data;
    const who = play.character(character);
    checkCanAct(play, who);
    const {
      name: profession,
      level,
      native,
    } = findCalled(who.professions, data.profession, play.version) ?? { name: data.profession, level: 0 };
    play.limit(!native, 'native-language', [who], msg('A native language never rises.'));
    if (level === 0) {
      const near = nearMiss(
        profession,
        who.professions.map(({ name }) => name),
      );
      play.explain(
        [who],
        near
          ? msg('“{profession}” is a new profession for {who}, who already has “{near}”.', {
              who: who.name,
              profession,
              near,
            })
          : msg('“{profession}” is a new profession for {who}.', { who: who.name, profession }),
      );
    }
    const months = level === 0 ? 1 : 2 * level;
    if (luck > months) {
      refuse(
        'luck-wasted',
        [who],
        msg('{months} luck already cuts this training to a week, the least that it can take.', { months }),
      );
    }
    const price = luck > 0 ? [payLuck(who, 'training', luck)] : [];
    const minutes = Math.max(WEEK, (months - luck) * MONTH);
    play.explain(
      [who],
      luck
        ? msg('Months of training from level {level}: {months} - luck {luck}', { level, months, luck })
        : msg('Months of training from level {level}: {months}', { level, months }),
    );
    return [
      ...price,
      trainingCompleted({ character, profession, days: minutes / DAY }),
      professionAdvanced({ character, profession, level: level + 1 }),
      ...timeTaken(minutes, data),
    ];
  },
});

class Raised extends Raising {
  @Int({ min: 1 }) level!: number;
}

export const characteristicRaised = event({
  type: 'CharacteristicRaised',
  data: Raised,
  evolve: onCharacter((person, { characteristic }, state) => {
    if (!person.raised.includes(characteristic)) person.raised.push(characteristic);
    changeTracks(state, person, () => (person.characteristics[characteristic] += 1));
  }),
  words: ({ character, characteristic, level }, { name }) =>
    msg('{character} rises to {level} in {characteristic}.', {
      character: name(character),
      level,
      characteristic: characteristic.toUpperCase(),
    }),
  facts: ({ character, characteristic, level }) => [{ kind: 'advancement', character, skill: characteristic, level }],
});

export const raiseCharacteristic = rule({
  type: 'RaiseCharacteristic',
  label: msg('Raise a characteristic'),
  data: Raising,
  player: ({ character }, state) => playerOf(state, character),
  secret: isNpc,
  decide(play, data) {
    const who = play.character(data.character);
    const { characteristic } = data;
    checkAlive(who);
    play.limit(
      !who.raised.includes(characteristic),
      'raised-before',
      [who],
      msg('Luck raises each characteristic once in a life, and {who} has raised {characteristic}.', {
        who: who.name,
        characteristic: characteristic.toUpperCase(),
      }),
    );
    const level = who.characteristics[characteristic] + 1;
    return [payLuck(who, 'characteristic', PRICE_OF_A_POINT), characteristicRaised({ ...data, level })];
  },
});
