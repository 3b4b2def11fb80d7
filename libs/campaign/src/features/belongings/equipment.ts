import {
  type AnyEventType,
  type AnyRule,
  CharacterId,
  FromSheet,
  isNpc,
  kit,
  Name,
  refuse,
  type Words,
} from '#ruleset';
import { msg } from '../../locales/index.js';

const { rule, event, onCharacter } = kit();

class HeldItem {
  @CharacterId() character!: string;
  @FromSheet('items') item!: string;
}

class NamedItem extends HeldItem {
  @Name() itemName!: string;
}

interface Handling {
  command: string;
  event: string;
  label: Words;
  does: Words;
  already: Words;
}

function handling(
  equipped: boolean,
  { command, event: type, label, does, already }: Handling,
): { rule: AnyRule; event: AnyEventType } {
  const handled = event({
    type,
    data: NamedItem,
    evolve: onCharacter((character, { item }) => {
      const held = character.items.find(({ id }) => id === item);
      if (held) held.equipped = equipped;
    }),
    words: ({ character, itemName }, { name, called }) =>
      msg('{character} {does} {itemName}.', { character: name(character), does, itemName: called(itemName) }),
  });
  const handle = rule({
    type: command,
    label,
    data: HeldItem,
    player: ({ character }) => [character],
    secret: isNpc,
    decide(play, data) {
      const holder = play.character(data.character);
      const item = play.item(holder, data.item);
      if ((item.equipped ?? true) === equipped) {
        refuse('nothing-to-change', [holder], msg('{item} {already}.', { item: item.name, already }));
      }
      return [handled({ ...data, itemName: item.name })];
    },
  });
  return { rule: handle, event: handled };
}

export const equipping = handling(true, {
  command: 'EquipItem',
  event: 'ItemEquipped',
  label: msg('Equip an item'),
  does: msg('equips'),
  already: msg('is in use already'),
});

export const unequipping = handling(false, {
  command: 'UnequipItem',
  event: 'ItemUnequipped',
  label: msg('Put an item away'),
  does: msg('puts away'),
  already: msg('is not in use'),
});
