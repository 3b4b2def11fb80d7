import { DAY, findNamed, Flag, Int, isNpc, OneCharacter, OneOf, refuse } from '#ruleset';
import { type Characteristic, CHARACTERISTICS } from '../characters/figures.js';
import { MEANWHILE, MONTH, timeTaken, WEEK } from '../clock.js';
import { checkAlive } from '../damage/recovery.js';
import { changeTracks } from '../damage/tracks.js';
import { event, onCharacter, rule, say } from '../game.js';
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
  words: ({ character, profession, days }, { name }) => ({
    en: `${name(character)} trains in ${profession} for ${days} days.`,
    it: `${name(character)} si addestra in ${profession} per ${days} giorni.`,
  }),
});

export const train = rule({
  type: 'Train',
  label: say('Train', 'Addestramento'),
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
    } = findNamed(who.professions, data.profession) ?? { name: data.profession, level: 0 };
    play.limit(
      !native,
      'native-language',
      [who],
      say('A native language never rises.', 'La lingua madre non sale mai.'),
    );
    const months = level === 0 ? 1 : 2 * level;
    if (luck > months) {
      refuse('luck-wasted', [who], {
        en: `${months} luck already cuts this training to a week, the least that it can take.`,
        it: `Con ${months} di fortuna questo addestramento dura già una settimana, che è il minimo.`,
      });
    }
    const price = luck > 0 ? [payLuck(who, 'training', luck)] : [];
    const minutes = Math.max(WEEK, (months - luck) * MONTH);
    play.explain([who], {
      en: `Months of training from level ${level}: ${months}${luck ? ` - luck ${luck}` : ''}`,
      it: `Mesi di addestramento dal livello ${level}: ${months}${luck ? ` - fortuna ${luck}` : ''}`,
    });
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
  words: ({ character, characteristic, level }, { name }) => ({
    en: `${name(character)} rises to ${level} in ${characteristic.toUpperCase()}.`,
    it: `${name(character)} sale a ${level} in ${characteristic.toUpperCase()}.`,
  }),
  facts: ({ character, characteristic, level }) => [{ kind: 'advancement', character, skill: characteristic, level }],
});

export const raiseCharacteristic = rule({
  type: 'RaiseCharacteristic',
  label: say('Raise a characteristic', 'Aumenta una caratteristica'),
  data: Raising,
  player: ({ character }, state) => playerOf(state, character),
  secret: isNpc,
  decide(play, data) {
    const who = play.character(data.character);
    const { characteristic } = data;
    checkAlive(who);
    play.limit(!who.raised.includes(characteristic), 'raised-before', [who], {
      en: `Luck raises each characteristic once in a life, and ${who.name} has raised ${characteristic.toUpperCase()}.`,
      it: `La fortuna aumenta ogni caratteristica una volta nella vita, e ${who.name} ha già aumentato ${characteristic.toUpperCase()}.`,
    });
    const level = who.characteristics[characteristic] + 1;
    return [payLuck(who, 'characteristic', PRICE_OF_A_POINT), characteristicRaised({ ...data, level })];
  },
});
