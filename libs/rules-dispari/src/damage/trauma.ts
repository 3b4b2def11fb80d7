import { isNpc, Name, OneCharacter, refuse } from '#ruleset';
import { event, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { refuseTwice } from '../refusals.js';

class NameTrauma extends OneCharacter {
  @Name({ description: 'The phobia or mania.' }) name!: string;
}

export const traumaNamed = event({
  type: 'TraumaNamed',
  data: NameTrauma,
  evolve: onCharacter((person, { name }) => {
    const unnamed = person.traumas.find((trauma) => !trauma.name);
    if (unnamed) unnamed.name = name;
  }),
  words: ({ character, name: trauma }, { name }) =>
    msg('{character} is marked for good: {trauma}.', { character: name(character), trauma }),
  turningPoint: () => true,
});

export const nameTrauma = rule({
  type: 'NameTrauma',
  label: msg('Name a trauma'),
  data: NameTrauma,
  secret: isNpc,
  decide(play, data) {
    const who = play.character(data.character);
    if (who.traumas.every(({ name }) => name)) {
      refuse(
        'no-trauma',
        [who],
        msg('{who} has no trauma that waits for a name. One comes each time madness crosses 3 × EGO.', {
          who: who.name,
        }),
      );
    }
    refuseTwice([...who.traumas.flatMap(({ name }) => name ?? []), data.name]);
    return [traumaNamed(data)];
  },
});
