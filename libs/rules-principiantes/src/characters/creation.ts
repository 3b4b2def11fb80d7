import {
  characterCreatedEvent,
  copy,
  createCharacterRule,
  CreatedCharacter,
  Figures,
  Int,
  Money,
  Nested,
  NewCharacter,
  refuse,
} from '#ruleset';
import { type Characteristics, CHARACTERISTICS, Gear, type Principiantes, Skill } from '../game.js';
import { msg } from '../locales/index.js';
import { noEffects } from '../melee/effects.js';

export const BONUS = { min: -1000, max: 1000 };
const LEAST_CONSTITUTION = -4;

class NewPerson extends NewCharacter {
  @Figures({ ...BONUS, required: CHARACTERISTICS }) characteristics!: Characteristics;
  @Nested(Skill, { list: true, optional: true }) skills?: Skill[];
  @Nested(Gear, { list: true, optional: true }) items?: Gear[];
  @Money({ optional: true }) money?: number;
}

class CreatedPerson extends CreatedCharacter {
  @Figures(BONUS) characteristics!: Characteristics;
  @Nested(Skill, { list: true }) skills!: Skill[];
  @Nested(Gear, { list: true }) items!: Gear[];
  @Int({ min: 0 }) money!: number;
}

export const characterCreated = characterCreatedEvent<Principiantes, CreatedPerson>({
  data: CreatedPerson,
  character({ character: id, ...sheet }) {
    return { id, ...copy(sheet), lost: { woundPoints: 0, lifePoints: 0 }, effects: noEffects() };
  },
  words: ({ name }) => msg('{name} joins the story.', { name }),
});

export const createCharacter = createCharacterRule<Principiantes, NewPerson>({
  data: NewPerson,
  decide(play, data) {
    const { name, kind = 'pc', characteristics, skills = [], items = [], money = 0 } = data;
    if (characteristics.constitution < LEAST_CONSTITUTION) {
      refuse(
        'no-life-points',
        [],
        msg('Life points start at 5 + Constitution, so Constitution must be at least {leastConstitution}.', {
          leastConstitution: LEAST_CONSTITUTION,
        }),
      );
    }
    const character = play.newCharacterId(data);
    return [characterCreated({ character, name, kind, characteristics, skills, items, money })];
  },
});
