import {
  characterCreatedEvent,
  copy,
  createCharacterRule,
  CreatedCharacter,
  Flag,
  Int,
  Money,
  Nested,
  NewCharacter,
} from '#ruleset';
import type { SavageWorlds } from '../game.js';
import { msg } from '../locales/index.js';
import { advancesEarned } from './advancement.js';
import { startingBennies } from './figures.js';
import { Attributes, Edge, Gear, Named, Skill } from './shapes.js';

class NewHero extends NewCharacter {
  @Flag({ unlessSaid: { kind: 'pc' }, description: 'True for a player character, unless it says otherwise.' })
  wildCard?: boolean;
  @Nested(Attributes) attributes!: Attributes;
  @Nested(Skill, { list: true, optional: true }) skills?: Skill[];
  @Nested(Edge, { list: true, optional: true }) edges?: Edge[];
  @Nested(Named, { list: true, optional: true }) hindrances?: Named[];
  @Nested(Named, { list: true, optional: true }) powers?: Named[];
  @Nested(Gear, { list: true, optional: true }) items?: Gear[];
  @Int({ min: 0, optional: true, description: 'Its advances count as already taken.' }) experience?: number;
  @Money({ optional: true }) money?: number;
}

class CreatedHero extends CreatedCharacter {
  @Flag({ optional: false }) wildCard!: boolean;
  @Nested(Attributes) attributes!: Attributes;
  @Nested(Skill, { list: true }) skills!: Skill[];
  @Nested(Edge, { list: true }) edges!: Edge[];
  @Nested(Named, { list: true }) hindrances!: Named[];
  @Nested(Named, { list: true }) powers!: Named[];
  @Nested(Gear, { list: true }) items!: Gear[];
  @Int({ min: 0 }) experience!: number;
  @Int({ min: 0 }) money!: number;
}

export const characterCreated = characterCreatedEvent<SavageWorlds, CreatedHero>({
  data: CreatedHero,
  character({ character: id, ...sheet }) {
    return {
      id,
      ...copy(sheet),
      bennies: startingBennies(sheet),
      advances: advancesEarned(sheet.experience),
      raisedAt: [],
      wounds: 0,
      care: { woundedAt: 0, restingSince: 0, healers: [] },
      injuries: [],
      shaken: false,
      adrenaline: false,
      distracted: false,
      sanity: 0,
      neuroses: [],
      leading: [],
      temptations: 0,
    };
  },
  words: ({ name, wildCard }) =>
    wildCard
      ? msg('{name} enters the game as a Wild Card.', { name })
      : msg('{name} enters the game as an Extra.', { name }),
});

export const createCharacter = createCharacterRule<SavageWorlds, NewHero>({
  data: NewHero,
  decide(play, data) {
    const { id: _id, kind = 'pc', wildCard = kind === 'pc', ...given } = data;
    const blank = { skills: [], edges: [], hindrances: [], powers: [], items: [], experience: 0, money: 0 };
    return [characterCreated({ character: play.newCharacterId(data), kind, wildCard, ...blank, ...given })];
  },
});
