import { isNpc, Name, OneCharacter, refuse } from '#ruleset';
import { event, onCharacter, rule, say } from '../game.js';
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
    say(
      `${name(character)} is marked for good: ${trauma}.`,
      `${name(character)} ne porterà sempre il segno: ${trauma}.`,
    ),
  turningPoint: () => true,
});

export const nameTrauma = rule({
  type: 'NameTrauma',
  label: say('Name a trauma', 'Definisci un trauma'),
  data: NameTrauma,
  secret: isNpc,
  decide(play, data) {
    const who = play.character(data.character);
    if (who.traumas.every(({ name }) => name)) {
      refuse('no-trauma', [who], {
        en: `${who.name} has no trauma that waits for a name. One comes each time madness crosses 3 × EGO.`,
        it: `${who.name} non ha traumi da definire. Ne arriva uno ogni volta che la pazzia raggiunge 3 × EGO.`,
      });
    }
    refuseTwice([...who.traumas.flatMap(({ name }) => name ?? []), data.name]);
    return [traumaNamed(data)];
  },
});
