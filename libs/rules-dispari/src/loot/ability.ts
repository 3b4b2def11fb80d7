import { EntrySeq, excerpt, FromSheet, isNpc, Name, OneCharacter, refuse, Text } from '#ruleset';
import { event, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { piecesOf } from './appraise.js';

class DescribeAbility extends OneCharacter {
  @FromSheet('items', { having: 'ability' }) item!: string;
  @Text() text!: string;
}

class Description extends DescribeAbility {
  @Name() itemName!: string;
  @EntrySeq({ optional: true, description: 'The entry that declared the loot.' }) entry?: number;
}

export const abilityDescribed = event({
  type: 'AbilityDescribed',
  data: Description,
  evolve: onCharacter((person, { item, entry, text }, state) => {
    const pieces = entry ? piecesOf(state, entry) : person.items.filter(({ id }) => id === item);
    for (const piece of pieces) if (piece.ability) piece.abilityText = text;
  }),
  words: ({ itemName, text }) =>
    msg('{itemName} has a special ability: {text}', { itemName, text: excerpt(text, 200) }),
});

export const describeAbility = rule({
  type: 'DescribeAbility',
  label: msg('Describe loot’s ability'),
  data: DescribeAbility,
  secret: isNpc,
  decide(play, data) {
    const who = play.character(data.character);
    const { name, ability, declared } = play.item(who, data.item);
    if (ability) return [abilityDescribed({ ...data, itemName: name, entry: declared })];
    refuse(
      'no-ability',
      [who],
      msg('{name} has no special ability. Loot gets one when the session ends, if its value exceeds its bonus.', {
        name,
      }),
    );
  },
});
