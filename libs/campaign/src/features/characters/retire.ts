import { CharacterId, shorten, kit, Text } from '#ruleset';
import { msg } from '../../locales/index.js';

const { rule, event, onCharacter } = kit();

class Retirement {
  @CharacterId() character!: string;
  @Text({ optional: true }) reason?: string;
}

class Retirements {
  @CharacterId({ list: { min: 1, unique: true } }) characters!: string[];
  @Text({ optional: true }) reason?: string;
}

export const characterRetired = event({
  type: 'CharacterRetired',
  data: Retirement,
  evolve: onCharacter((character) => {
    character.retired = true;
  }),
  words({ character, reason }, { name }) {
    const why = reason ? `: ${shorten(reason)}` : '.';
    return msg('{character} leaves the story{why}', { character: name(character), why });
  },
  turningPoint: () => true,
});

export const retireCharacter = rule({
  type: 'RetireCharacter',
  label: msg('Retire a character'),
  data: Retirement,
  decide(play, data) {
    play.character(data.character);
    return [characterRetired(data)];
  },
});

export const retireCharacters = rule({
  type: 'RetireCharacters',
  label: msg('Retire several characters'),
  data: Retirements,
  decide: (play, { characters, reason }) =>
    characters.map((id) => characterRetired({ character: play.character(id).id, reason })),
});
