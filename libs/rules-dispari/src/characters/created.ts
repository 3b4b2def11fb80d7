import { characterCreatedEvent, copy, CreatedCharacter, Int, Name, Nested, OneOf, Text } from '#ruleset';
import type { Dispari } from '../game.js';
import { Talent } from '../talents/talent.js';
import { Characteristics, Profession, Stance, type Trait, TRAITS } from './figures.js';
import { NewGear } from './gear.js';

class CreatedPerson extends CreatedCharacter {
  @Nested(Characteristics) characteristics!: Characteristics;
  @Nested(Profession, { list: { max: 101 } }) professions!: Profession[];
  @Int({ min: 0 }) luck!: number;
  @Nested(NewGear, { list: { max: 200 } }) items!: NewGear[];
  @Nested(Talent, { list: { max: 200 } }) talents!: Talent[];
  @OneOf(TRAITS, { list: true, optional: true }) traits?: Trait[];
  @Int({ min: 0, optional: true }) cyberpsychosis?: number;
  @Name({ optional: true }) people?: string;
  @Text({ optional: true, mayBeBlank: true }) story?: string;
  @Nested(Stance, { optional: true }) stance?: Stance;
}

export const characterCreated = characterCreatedEvent<Dispari, CreatedPerson>({
  data: CreatedPerson,
  character(data) {
    const { character: id, professions, ...given } = copy(data);
    return {
      id,
      money: 0,
      wounds: 0,
      stun: 0,
      madness: 0,
      ignoredWounds: 0,
      cyberpsychosis: 0,
      traits: [],
      traumas: [],
      raised: [],
      practised: [],
      balked: [],
      ...given,
      professions: professions.map((profession) => ({ learning: 0, ...profession })),
    };
  },
});
