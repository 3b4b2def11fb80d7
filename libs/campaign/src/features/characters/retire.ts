import { CharacterId, excerpt, kit, Text } from '#ruleset';

const { rule, event, onCharacter } = kit();

class Retirement {
  @CharacterId() character!: string;
  @Text({ optional: true }) reason?: string;
}

export const characterRetired = event({
  type: 'CharacterRetired',
  data: Retirement,
  evolve: onCharacter((character) => {
    character.retired = true;
  }),
  words({ character, reason }, { name }) {
    const why = reason ? `: ${excerpt(reason)}` : '.';
    return { en: `${name(character)} leaves the story${why}`, it: `${name(character)} esce di scena${why}` };
  },
  turningPoint: () => true,
});

export const retireCharacter = rule({
  type: 'RetireCharacter',
  label: { en: 'Retire a character', it: 'Ritira un personaggio' },
  data: Retirement,
  decide(play, data) {
    play.character(data.character);
    return [characterRetired(data)];
  },
});
