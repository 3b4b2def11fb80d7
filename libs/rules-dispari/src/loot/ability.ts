import { EntrySeq, excerpt, FromSheet, isNpc, Name, OneCharacter, refuse, Text } from '#ruleset';
import { event, onCharacter, rule, say } from '../game.js';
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
    say(
      `${itemName} has a special ability: ${excerpt(text, 200)}`,
      `${itemName} ha un potere speciale: ${excerpt(text, 200)}`,
    ),
});

export const describeAbility = rule({
  type: 'DescribeAbility',
  label: say('Describe loot’s ability', 'Descrivi il potere di un bottino'),
  data: DescribeAbility,
  secret: isNpc,
  decide(play, data) {
    const who = play.character(data.character);
    const { name, ability, declared } = play.item(who, data.item);
    if (ability) return [abilityDescribed({ ...data, itemName: name, entry: declared })];
    refuse('no-ability', [who], {
      en: `${name} has no special ability. Loot gets one when the session ends, if its value exceeds its bonus.`,
      it: `${name} non ha poteri speciali. Un bottino ne ottiene uno a fine sessione, se il valore supera il bonus.`,
    });
  },
});
