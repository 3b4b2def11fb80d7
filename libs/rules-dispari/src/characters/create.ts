import { createCharacterRule, Int, Name, Nested, NewCharacter, OneOf, Text } from '#ruleset';
import type { Dispari, Play } from '../game.js';
import { msg } from '../locales/index.js';
import { refuseTwice } from '../refusals.js';
import { chooseTalents, settleTalents, withTalents } from '../talents/choosing.js';
import { Talent } from '../talents/talent.js';
import { fromArmoury, READY_GEAR, type ReadyGear } from './armoury.js';
import { characterCreated } from './created.js';
import { Characteristics, NewProfession, type Trait, TRAITS } from './figures.js';
import { NewGear } from './gear.js';

const NATIVE_LEVEL = 6;
const BEST_GEAR = 3;

class CreateCharacter extends NewCharacter {
  @Nested(Characteristics) characteristics!: Characteristics;
  @Nested(NewProfession, { list: true, optional: true }) professions?: NewProfession[];
  @Name({ optional: true, description: 'The native language: a profession at 6, outside the budget.' })
  language?: string;
  @OneOf(READY_GEAR, { list: { unique: true }, optional: true }) gear?: ReadyGear[];
  @Nested(NewGear, { list: true, optional: true }) items?: NewGear[];
  @Name({ optional: true, description: 'One of the peoples in the settings.' }) people?: string;
  @Nested(Talent, { list: true, optional: true }) talents?: Talent[];
  @Int({ min: 0, max: 1000, optional: true }) cyberpsychosis?: number;
  @OneOf(TRAITS, { list: { unique: true }, optional: true }) traits?: Trait[];
  @Text({ optional: true, mayBeBlank: true }) story?: string;
}

const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);

function checkCharacteristics(play: Play, { cor, des, men, ego }: Characteristics): void {
  const figures = [cor, des, men, ego];
  const [spent, budget] = [sum(figures), play.settings.characteristicPoints];
  play.limit(
    spent === budget,
    'characteristic-budget',
    [],
    msg('A new character spreads exactly {budget} points over the characteristics, and these are {spent}.', {
      budget,
      spent,
    }),
  );
  play.limit(
    Math.min(...figures) >= 2 && Math.max(...figures) <= 6,
    'characteristic-range',
    [],
    msg('Each characteristic of a new character is from 2 to 6.'),
  );
}

function checkProfessions(play: Play, professions: NewProfession[], budget: number): void {
  const levels = professions.map(({ level }) => level);
  play.limit(
    sum(levels) === budget,
    'profession-budget',
    [],
    msg('This character spreads exactly {budget} points over professions, and these are {levels}.', {
      budget,
      levels: sum(levels),
    }),
  );
  play.limit(
    Math.max(0, ...levels) <= 5,
    'profession-range',
    [],
    msg('Each profession of a new character is from 1 to 5.'),
  );
}

export function checkGear(play: Play, items: readonly NewGear[]): void {
  for (const { name, weapon, armour = 0 } of items) {
    play.limit(
      Math.max(weapon?.offence ?? 0, armour) <= BEST_GEAR,
      'gear-range',
      [],
      msg('Offence and armour go up to {bestGear}, and {name} has more.', { bestGear: BEST_GEAR, name }),
    );
  }
}

export const createCharacter = createCharacterRule<Dispari, CreateCharacter>({
  data: CreateCharacter,
  player: ({ kind, traits }) => kind !== 'npc' && !traits?.length && [],
  decide(play, data) {
    const { name, kind = 'pc', professions = [], language, cyberpsychosis, traits, story } = data;
    const { talents, people } = chooseTalents(play, kind, data);
    const characteristics = withTalents(data.characteristics, talents);
    const items = [...(data.items ?? []), ...fromArmoury(play, data.gear ?? [], characteristics.cor, data.items)];
    const character = play.newCharacterId({ ...data, items });
    const known = language ? [...professions, { name: language, level: NATIVE_LEVEL, native: true }] : professions;
    refuseTwice(known.map((profession) => profession.name));
    if (kind === 'pc') {
      checkCharacteristics(play, data.characteristics);
      checkProfessions(
        play,
        professions,
        play.settings.professionPoints - settleTalents(play, talents, cyberpsychosis),
      );
      checkGear(play, items);
    }
    const luck = kind === 'pc' ? play.settings.startingLuck : 0;
    const figures = { characteristics, professions: known, luck, items, talents, cyberpsychosis, traits };
    return [characterCreated({ character, name, kind, ...figures, people, story })];
  },
});
